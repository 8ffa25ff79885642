// The WebAssembly module, with the npm package's own reading of options.
import { encodeOptions } from '../../npm/vuepeg/api/compiler-options.js'
import { wasmEngine } from '../../npm/vuepeg/engine/wasm.js'
import { readModuleOptions } from '../../npm/vuepeg/api/template-options.js'
import { COMPILER, MODULE, SYNTAX, allOptions, valuesOf } from './options.js'

export async function loadCompiler() {
  const response = await fetch('vuepeg.wasm')
  if (!response.ok) throw new Error(`vuepeg.wasm: ${response.status} ${response.statusText}`)
  const compiled = await WebAssembly.compile(await response.arrayBuffer())
  const engine = wasmEngine(() => compiled)
  /** @type {(...call: Parameters<typeof engine.call>) => any} */
  const call = (...call) => JSON.parse(String(engine.call(...call)))
  const options = allOptions(call('switches', ''))

  /** @type {(state: import('./types').State) => import('./types').Inspection} Throws for a wrong option. */
  function inspect(state) {
    const syntax = Object.entries(valuesOf(options, SYNTAX, state)).flatMap(([name, isOn]) => (isOn ? [name] : []))
    const compilerOptions = encodeOptions({ ...valuesOf(options, COMPILER, state), syntax })
    const inModule = state.form === 'module' ? { source: '', ...valuesOf(options, MODULE, state) } : undefined
    const module = inModule && (readModuleOptions(inModule) ?? {})
    const details = { isComponent: state.kind === 'component', view: state.view, module }
    const ssr = state.form === 'server' || (state.form === 'module' && state.optimizeSSR === 'true')
    return call('inspect', state.source, compilerOptions, ssr, JSON.stringify(details))
  }

  /** @type {(source: string) => boolean} Whether it has a `<template>` block, which no bare template can have. */
  const isComponent = (source) =>
    call('splitComponent', source)[0].some((/** @type {{ tag: string }} */ { tag }) => tag === 'template')

  return { options, inspect, isComponent }
}
