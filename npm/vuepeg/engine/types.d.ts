/** The stages and directives to call at, as JSON, and the function to call. */
export type Hooks = [wanted: string, answer: (message: string) => string | null]

/** Runs a function of crates/bindings. */
export type Call = (
  name: string,
  text: string,
  options?: string,
  ssr?: boolean,
  details?: string,
  hooks?: Hooks,
) => string | string[]

export interface Engine {
  name: 'native' | 'wasm'
  call: Call
}

/** What WebAssembly can ask of JavaScript. The parts are views of its memory, and last for the one call. */
export type Service = (...parts: Uint8Array[]) => unknown
