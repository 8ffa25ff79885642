/** The stages and directives to call at, as JSON, and the function to call. */
export type Hooks = [wanted: string, answer: (message: string) => string | null]

/** The name of a function in crates/bindings, and what it takes. */
export type Request = [name: string, text: string, options?: string, ssr?: boolean, details?: string, hooks?: Hooks]

export type Call = (...request: Request) => string | string[]

export interface Engine {
  name: 'native' | 'wasm'
  call: Call
}

/** What WebAssembly can ask of JavaScript. The parts are views of its memory, and last for the one call. */
export type Service = (...parts: Uint8Array[]) => unknown
