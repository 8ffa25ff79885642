import type { CompilerOptions } from '../api/types'

export interface PluginOptions
  extends Pick<CompilerOptions, 'optimize' | 'skipUnchangedChildren' | 'syntax' | 'stripAttributes'> {
  /** Applies `optimize` and `skipUnchangedChildren` to components in `node_modules` too. */
  optimizeLibraries?: boolean
  /** Shows the warnings of `check` as the build's, and in the dev server's overlay. */
  warnings?: boolean
}
