/** The stages and directives to call at, as JSON, and the function to call. */
export type Hooks = [wanted: string, answer: (message: string) => string | null]

/** A project's hooks. hooks/session.js implements it. */
export interface HookSession {
  /** For one attempt at a call. A later attempt gets the replies of the earlier ones, so each hook runs once. */
  connect(): Hooks
  /** Throws what a hook has thrown, if any has. */
  rethrow(): void
}

/** The name of a function in crates/bindings, and what it takes. */
export type Request<H = Hooks> = [name: string, text: string, options?: string, ssr?: boolean, details?: string, hooks?: H]

export type Call<H = Hooks> = (...request: Request<H>) => string | string[]

export interface Engine {
  name: 'native' | 'wasm'
  call: Call<HookSession>
}

/** What WebAssembly can ask of JavaScript. The parts are views of its memory, and last for the one call. */
export type Service = (...parts: Uint8Array[]) => unknown
