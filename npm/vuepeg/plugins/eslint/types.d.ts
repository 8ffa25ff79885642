// The types of `vuepeg/eslint`. They name nothing of ESLint's, whose own types differ by version.

type Levels = Record<string, 'off' | 'warn' | 'error'>

declare const plugin: {
  meta: { name: string; version: string }
  rules: Record<string, any>
  configs: {
    /** For an `.eslintrc`. */
    recommended: { plugins: string[]; rules: Levels }
    'flat/recommended': { name: string; files: string[]; plugins: Record<string, any>; rules: Levels }[]
  }
}

export = plugin
