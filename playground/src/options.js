// The options, under the names that `compileTemplate` has for them. Hooks are left out: a link must not run code.

/** @typedef {import('./types').Option} Option */

export const [COMPILER, MODULE, SYNTAX] = ['compilerOptions', 'In a module', 'Syntax beyond Vue 2']

/** @type {(text: string) => string[]} */
const words = (text) => text.split(/[\s,]+/).filter(Boolean)

/** @type {(group: string, options: Omit<Option, 'group'>[]) => Option[]} */
const inGroup = (group, options) => options.map((option) => ({ ...option, group }))

/** @type {(switches: [name: string, summary: string][]) => Option[]} The compiler lists its own switches. */
export const allOptions = (switches) => [
  ...inGroup(COMPILER, [
    { name: 'optimize', choices: ['none', 'static', 'blocks'] },
    { name: 'skipUnchangedChildren', initial: false },
    { name: 'target', choices: ['2.7', '2.7.3', '2.6', '2.6.12', '2.6.6', 'any'] },
    { name: 'whitespace', choices: ['preserve', 'condense'] },
    { name: 'preserveWhitespace', initial: true },
    { name: 'comments', initial: false },
    { name: 'expectHTML', initial: true },
    { name: 'removeTypes', initial: false },
    { name: 'shouldDecodeNewlines', initial: false },
    { name: 'shouldDecodeNewlinesForHref', initial: false },
    { name: 'delimiters', example: '[[ ]]', read: (text) => text.trim().split(/\s+/) },
    { name: 'stripAttributes', example: 'data-test, data-cy', read: words },
    { name: 'scopeId', example: 'data-v-1a2b' },
    { name: 'bindings', example: '{"count": "setup-ref"}', read: JSON.parse },
  ]),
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
        throw new Error(`\`${name}\` is not JSON: ${/** @type {Error} */ (error).message}`)
      }
    }),
  )
}
