// The types of `vuepeg/webpack`. They name nothing of webpack's, whose own types differ by version.
import type { PluginOptions } from '../types'

declare function vuepeg(options?: PluginOptions): { apply(compiler: any): void }

export = vuepeg
