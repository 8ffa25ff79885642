import type { CheckResult, Diagnostic } from '../../npm/vuepeg/api/types'

export type { Diagnostic }

/** What each control holds, by its name. A box is 'true' or 'false'. */
export type State = Record<string, string>

export interface Place {
  start: number
  end: number
}

/** Highlights a place in the source, or none. */
export type Point = (place: Place | null) => void

export interface Row {
  depth: number
  label: string
  text: string
  notes: string[]
  place: Place | null
}

export interface List {
  rows: Row[]
  omitted: number
}

/** From crates/bindings/src/playground.rs. */
export interface Inspection extends CheckResult {
  code: string | null
  map: string | null
  matches: List
  tree: List
  updates: List
}

export interface Option {
  name: string
  group: string
  /** A box has a boolean. Text and choices start with the empty string. */
  initial?: boolean
  choices?: string[]
  /** What the text could be. */
  example?: string
  /** Turns text into the option's value. */
  read?: (text: string) => unknown
  summary?: string
}
