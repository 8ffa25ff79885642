// The options, under the names that `compileTemplate` has for them. Hooks are left out: a link must not run code.
import OPTIONS from '../../npm/vuepeg/api/options.json'

/** @typedef {import('./types').Option} Option */

export const [COMPILER, MODULE, SYNTAX] = ['compilerOptions', 'In a module', 'Syntax beyond Vue 2']

/** @type {(text: string) => string[]} */
const words = (text) => text.split(/[\s,]+/).filter(Boolean)

/** @type {(group: string, options: Omit<Option, 'group'>[]) => Option[]} */
const inGroup = (group, options) => options.map((option) => ({ ...option, group }))

/** @type {Record<string, Pick<Option, 'example' | 'read'>>} For the compiler's options that are typed as text. */
const TEXTS = {
  delimiters: { example: '[[ ]]', read: (text) => text.trim().split(/\s+/) },
  stripAttributes: { example: 'data-test, data-cy', read: words },
  scopeId: { example: 'data-v-1a2b' },
  bindings: { example: '{"count": "setup-ref"}', read: JSON.parse },
}

/** `syntax` has a group of its own, and `outputSourceRange` changes nothing that the page shows. */
const compilerOptions = Object.entries(OPTIONS)
  .filter(([name]) => name !== 'syntax' && name !== 'outputSourceRange')
  .map(([name, it]) => ({ name, ...(typeof it.default === 'boolean' ? { initial: it.default } : it), ...TEXTS[name] }))

/** @type {(switches: [name: string, summary: string][]) => Option[]} The compiler lists its own switches. */
export const allOptions = (switches) => [
  ...inGroup(COMPILER, compilerOptions),
  ...inGroup(MODULE, [
    { name: 'optimizeSSR', initial: false },
    { name: 'isFunctional', initial: false },
    { name: 'isTS', initial: false },
    { name: 'lowerSyntax', initial: false },
    { name: 'transformAssetUrls', example: 'true, or {"v-img": ["src"]}', read: JSON.parse },
    { name: 'transformAssetUrlsOptions', example: '{"base": "/static/"}', read: JSON.parse },
  ]),
  ...inGroup(SYNTAX, switches.map(([name, summary]) => ({ name, summary, initial: false }))),
]

/**
 * The values of one group's options, less those that are left empty. Throws for text that can't be read.
 * @param {Option[]} options
 * @param {string} group
 * @param {import('./types').State} state
 * @returns {Record<string, any>}
 */
export function valuesOf(options, group, state) {
  const given = options.filter((option) => option.group === group && state[option.name].trim())
  return Object.fromEntries(
    given.map(({ name, initial, read = String }) => {
      try {
        return [name, initial === undefined ? read(state[name]) : state[name] === 'true']
      } catch (error) {
        throw new Error(`\`${name}\` is not JSON: ${error.message}`)
      }
    }),
  )
}
