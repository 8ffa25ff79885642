// vuepeg lowers a template's expressions to ES5 itself. This reads `transpileOptions` for it, and has the build of
// Bublé that Vue 2.6's tools use lower the statements and classes that are left.
const vm = require('vm')
const standIn = require('vuepeg/internal/stand-ins')

/** @typedef {import('vuepeg').SFCTemplateCompileResults} Result */
/** @typedef {NonNullable<Parameters<typeof standIn.compileTemplate>[2]>} Lowering */

/** @type {() => any} Slow to load, and few templates need it. */
// @ts-expect-error It has no types.
const buble = () => require('vue-template-es2015-compiler/buble.js')

/** @type {(code: string, transpileOptions: any) => { code: string, map: object }} */
function transpile(code, transpileOptions) {
  // `with` is gone already.
  const transforms = { ...transpileOptions?.transforms, stripWith: false, stripWithFunctional: false }
  const lowered = buble().transform(code, { ...transpileOptions, transforms })
  // Bublé garbles some rare syntax without a word. This throws if the result is no longer JavaScript.
  vm.compileFunction(`'use strict';${lowered.code}`)
  return lowered
}

/** @type {(outer: object, inner: object) => object} */
function joinMaps(outer, inner) {
  // @ts-expect-error See tsconfig.json.
  const remapping = require('@jridgewell/remapping')
  const { version, sources, sourcesContent, names, mappings } = remapping([outer, inner], () => null)
  return { version, sources, sourcesContent, names, mappings }
}

/** @type {(result: Result, transpileOptions: any) => Result} */
function finishWithBuble(result, transpileOptions) {
  try {
    const { code, map } = transpile(result.code, transpileOptions)
    return standIn.rewritten(result, code, (inner) => joinMaps(map, inner))
  } catch (error) {
    const [reason] = /** @type {Error} */ (error).message.split(/\. | \(\d+:\d+\)|\n/)
    const msg = `A statement or a class can't be lowered to ES5: ${reason}. Move it to a method.`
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

/** @type {(transpileOptions: any) => Lowering} */
function readLowering(transpileOptions) {
  const { objectAssign: given } = transpileOptions
  const transforms = transformsOf(transpileOptions)
  return {
    es5: { ...transforms, objectAssign: given === true ? 'Object.assign' : given || undefined },
    // IE 8 can't read `a.default`, which any template may have.
    finish: (result) =>
      'needsBuble' in result || transforms.reservedProperties ? finishWithBuble(result, transpileOptions) : result,
  }
}

/** @type {{ key: string, lowering: Lowering } | undefined} A build gives every template the same options. */
let last

/** @type {(transpileOptions: unknown) => Lowering} */
function loweringFor(transpileOptions) {
  const key = transpileOptions ? JSON.stringify(transpileOptions) : '{}'
  if (last?.key !== key) last = { key, lowering: readLowering(JSON.parse(key)) }
  return last.lowering
}

module.exports = { loweringFor }
