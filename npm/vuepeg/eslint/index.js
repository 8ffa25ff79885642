// `vuepeg/eslint`: a rule for each of `check`'s codes.
const { version } = require('../../../package.json')
const rust = require('../bindings.js')
const { findInComponent } = require('../checking/findings.js')
const { lendPackageName } = require('./package-name.js')

/** @typedef {import('../api').Diagnostic} Diagnostic */
/** @typedef {import('../api').Rewrite} Rewrite */
/** @typedef {import('eslint').Rule.RuleContext} Context */

/** These concern the command's files, a build's hooks, or modules. */
const NO_RULE = /^(unreadable-file|not-utf-8|internal-error|not-strict|setup-not-bound|.*-not-written|hook-.*)$/

/** @type {WeakMap<object, Diagnostic[]>} All rules share one check of a file. */
const found = new WeakMap()

/** @type {(context: Context & Record<string, any>) => [import('eslint').SourceCode, Diagnostic[]]} */
function findingsOf(context) {
  // ESLint 7 has only the methods, and ESLint 10 only the properties.
  const code = context.sourceCode ?? context.getSourceCode()
  const filename = context.filename ?? context.getFilename()
  if (!/\.vue$/i.test(filename)) return [code, []]
  if (!found.has(code)) {
    const { errors, warnings, tips } = findInComponent(code.text, { ...Object(context.settings.vuepeg), filename })
    found.set(code, [...errors, ...warnings, ...tips])
  }
  return [code, found.get(code) ?? []]
}

/** @type {(rewrite: Rewrite) => import('eslint').Rule.ReportFixer} */
const fixer = (rewrite) => (edit) => edit.replaceTextRange([rewrite.start, rewrite.end], rewrite.text)

/** @type {(name: string, advice: string) => import('eslint').Rule.RuleModule} */
const rule = (name, advice) => ({
  meta: {
    type: 'problem',
    docs: { description: advice },
    fixable: 'code',
    hasSuggestions: true,
    schema: [],
    // As data, a `{{ name }}` in a message stays as it is.
    messages: { text: '{{ text }}' },
  },
  create: (context) => ({
    Program() {
      const [code, diagnostics] = findingsOf(context)
      for (const { msg, help, start, end, fix, suggestions = [] } of diagnostics.filter((it) => it.code === name)) {
        context.report({
          loc: { start: code.getLocFromIndex(start), end: code.getLocFromIndex(end) },
          messageId: 'text',
          data: { text: `${msg} ${help}` },
          fix: fix && fixer(fix),
          suggest: suggestions.map((it) => ({ messageId: 'text', data: { text: it.title }, fix: fixer(it) })),
        })
      }
    },
  }),
})

const codes = rust.catalogue().filter(([name]) => !NO_RULE.test(name))

/** @type {import('eslint').Linter.RulesRecord} */
const levels = Object.fromEntries(codes.map(([name, kind]) => [`vuepeg/${name}`, kind === 'Error' ? 'error' : 'warn']))
// There is nothing to correct in such a component.
levels['vuepeg/template-not-inline'] = 'off'

exports.meta = { name: 'vuepeg', version }

exports.rules = Object.fromEntries(codes.map(([name, , advice]) => [name, rule(name, advice)]))

exports.configs = {
  get recommended() {
    lendPackageName(__filename)
    return { plugins: ['vuepeg'], rules: levels }
  },
  'flat/recommended': [
    { name: 'vuepeg/recommended', files: ['**/*.vue'], plugins: { vuepeg: exports }, rules: levels },
  ],
}
