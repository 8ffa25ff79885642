throw new Error(
  'vue-template-compiler is vuepeg here, a native addon that cannot run in a browser. ' +
    "For browser bundles, install Vue's own compiler under another name and alias `vue-template-compiler` to it.",
)
