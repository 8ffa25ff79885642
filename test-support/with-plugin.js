// Adds vuepeg's plugin to a project's configuration for a while.

/** Each tool's configuration, a place in it, and that place with the line of the guide. */
const LINES = {
  'webpack.config.js': ['new VueLoaderPlugin()', "$&, require('vuepeg/webpack')(OPTIONS)"],
  'vue.config.js': ['module.exports = {', "$& configureWebpack: { plugins: [require('vuepeg/webpack')(OPTIONS)] },"],
  'nuxt.config.js': ['build: {', "$& plugins: [require('vuepeg/webpack')(OPTIONS)],"],
  'vite.config.mjs': [/^([^]*)\]/, "import vuepeg from 'vuepeg/vite'\n$1, vuepeg(OPTIONS)]"],
  'rspack.config.mjs': [/^([^]*)\]/, "import vuepeg from 'vuepeg/webpack'\n$1, vuepeg(OPTIONS)]"],
  'rsbuild.config.mjs': [/^[^]*rspack: \{/, "import vuepeg from 'vuepeg/webpack'\n$& plugins: [vuepeg(OPTIONS)],"],
}

/** Runs `action` while each of the project's configurations has the plugin. */
function withPlugin(project, options, action, files = Object.keys(LINES).filter((name) => project.has(name))) {
  if (files.length === 0) return action()
  const [file, ...others] = files
  const [place, line] = LINES[file]
  const text = project.read(file)
  const edited = text.replace(place, line.replace('OPTIONS', JSON.stringify(options)))
  return project.withEdit(file, text, edited, () => withPlugin(project, options, action, others))
}

module.exports = { withPlugin }
