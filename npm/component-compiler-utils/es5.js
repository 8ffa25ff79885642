// vuepeg lowers a template's expressions to ES5 itself. This reads `transpileOptions` for it, and has the build of
// Bublé that Vue 2.6's tools use lower the statements and classes that are left.
const vm = require('vm')
const standIn = require('vuepeg/internal/stand-ins')

/** @typedef {import('vuepeg').SFCTemplateCompileResults} Result */
/** @typedef {{ start: number, end: number }} Part An expression of the code, by its bytes. */
/** @typedef {NonNullable<Parameters<typeof standIn.compileTemplate>[2]>} Lowering */

/** @type {() => any} Slow to load, and few templates need it. */
// @ts-expect-error It has no types.
const buble = () => require('vue-template-es2015-compiler/buble.js')

/** @type {(code: string, transpileOptions: any) => string} */
function transpile(code, transpileOptions) {
  // `with` is gone already.
  const transforms = { ...transpileOptions.transforms, stripWith: false, stripWithFunctional: false }
  const lowered = buble().transform(code, { ...transpileOptions, transforms }).code
  // Bublé garbles some rare syntax without a word. This throws if the result is no longer JavaScript.
  vm.compileFunction(`'use strict';${lowered}`)
  return lowered
}

/** @type {(code: string, parts: Part[], transpileOptions: any) => string} */
function transpileParts(code, parts, transpileOptions) {
  const bytes = Buffer.from(code)
  let mark = '_part_'
  while (code.includes(mark)) mark += mark
  // They go as one list, so that Bublé writes each of its helpers once. It puts those before the list.
  const list = parts.map(({ start, end }) => `${bytes.toString('utf8', start, end)},${mark},`).join('')
  const [helpers, ...lowered] = transpile(`[0,${mark},${list}0]`, transpileOptions).split(`,${mark},`)
  const around = (/** @type {number} */ at) => bytes.toString('utf8', parts[at - 1]?.end, parts[at]?.start)
  return helpers.slice(0, -'[0'.length) + around(0) + parts.map((_, at) => lowered[at] + around(at + 1)).join('')
}

/** @type {(result: Result, lower: () => string, what?: string) => Result} */
function finishWithBuble(result, lower, what = 'A statement or a class') {
  try {
    return standIn.followed(result, lower())
  } catch (error) {
    const [reason] = error.message.split(/\. | \(\d+:\d+\)|\n/)
    const msg = `${what} can't be lowered to ES5: ${reason}. Move it to a method.`
    return standIn.failed(result, msg)
  }
}

/** @type {(transpileOptions: any) => Record<string, boolean>} Each of Bublé's transforms, if any is not the default. */
function transformsOf({ target, transforms }) {
  if (!target && !transforms) return {}
  // Throws for a browser or a transform that it doesn't know, as upstream does.
  transpile('', { target, transforms })
  const all = Object.entries({ ...buble().target(target || {}), ...transforms })
  return Object.fromEntries(all.map(([name, isOn]) => [name, Boolean(isOn)]))
}

/** @type {(options: unknown) => Lowering} */
function loweringFor(options) {
  // In this copy, an option that is `undefined` is left out, and so keeps its default.
  const transpileOptions = JSON.parse(JSON.stringify(options || {}))
  const { objectAssign: given } = transpileOptions
  const transforms = transformsOf(transpileOptions)
  return {
    es5: { ...transforms, objectAssign: given === true ? 'Object.assign' : given || undefined },
    finish(/** @type {Result & { forBuble?: Part[] }} */ result) {
      const { code, forBuble } = result
      // IE 8 can't read `a.default`, which any template may have.
      if (transforms.reservedProperties) return finishWithBuble(result, () => transpile(code, transpileOptions))
      return forBuble ? finishWithBuble(result, () => transpileParts(code, forBuble, transpileOptions)) : result
    },
    lowerAll(result) {
      const lower = () => transpile(result.code, { objectAssign: true, ...transpileOptions })
      return finishWithBuble(result, lower, 'The code from `options.compiler`')
    },
  }
}

module.exports = { loweringFor }
