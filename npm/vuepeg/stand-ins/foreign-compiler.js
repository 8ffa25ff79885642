// A `compiler` that is not vuepeg, as NativeScript passes. It is used, but never without a word.
const { printable } = require('../api/printable.js')
const { packageField } = require('../workspace/files.js')

/** @type {WeakSet<Function>} Their `compile` functions. */
const announced = new WeakSet()

/** @type {(compile: Function) => string[]} The packages of the loaded modules that export it. */
function packagesExporting(compile) {
  // Reading the property itself could run another package's getter.
  const exportsIt = (/** @type {string} */ file) =>
    Object.getOwnPropertyDescriptor(Object(require.cache[file]?.exports), 'compile')?.value === compile
  return Object.keys(require.cache).flatMap((file) => (exportsIt(file) && packageField(file, 'name')) || [])
}

/** @type {(compile: Function) => void} Throws for Vue's own, which tools find once the switch is undone. */
function announceCompiler(compile) {
  if (announced.has(compile)) return
  const packages = packagesExporting(compile)
  if (packages.includes('vue-template-compiler')) {
    throw new Error(
      "vuepeg: the build tool has loaded Vue's own vue-template-compiler, so an install has undone a part of the " +
        'switch. Run `npx vuepeg setup`.',
    )
  }
  announced.add(compile)
  const which = packages[0] ?? 'another compiler'
  console.warn(printable(`vuepeg: templates are compiled by ${which}, which the build tool passes as \`compiler\`.`))
}

module.exports = { announceCompiler }
