// The types of `vuepeg/vite`. They name nothing of Vite's, whose own types differ by version.
import type { PluginOptions } from '../types'

declare function vuepeg(options?: PluginOptions): { name: string }

export = vuepeg
