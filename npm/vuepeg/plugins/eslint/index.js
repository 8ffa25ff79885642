// `vuepeg/eslint`: a rule for each of `check`'s codes.
const { version } = require('../../../../package.json')
const rust = require('../../engine/bindings.js')
const { findInComponent } = require('../findings.js')
const { registerPackageName } = require('./package-name.js')

/** @typedef {import('../../api/types').CheckResult} CheckResult */
/** @typedef {import('../../api/types').Diagnostic} Diagnostic */
/** @typedef {import('../../api/types').Rewrite} Rewrite */
/** @typedef {import('eslint').Rule.RuleContext} Context */

/** These concern the command's files, a build's hooks, or modules. */
const NO_RULE = /^(unreadable-file|not-utf-8|internal-error|not-strict|setup-not-bound|.*-not-written|hook-.*)$/

/** The rule of a correction is off by default, so this one has the warnings and errors that share its code. */
const NOT_CORRECTED = 'not-corrected'

/** @type {WeakMap<object, CheckResult>} All rules share one check of a file. */
const found = new WeakMap()

/** @type {WeakMap<object, Set<string>>} The rules that are on for a file. ESLint creates all before it runs any. */
const enabled = new WeakMap()

// ESLint 7 has only the methods, and ESLint 10 only the properties.
/** @type {(context: Context & Record<string, any>) => import('eslint').SourceCode} */
const codeOf = (context) => context.sourceCode ?? context.getSourceCode()

/** @type {(context: Context & Record<string, any>) => CheckResult | undefined} */
function findingsOf(context) {
  const [code, filename] = [codeOf(context), context.filename ?? context.getFilename()]
  if (/\.vue$/i.test(filename) && !found.has(code)) {
    found.set(code, findInComponent(code.text, { ...Object(context.settings.vuepeg), filename }))
  }
  return found.get(code)
}

const codes = rust.catalogue().filter(([name]) => !NO_RULE.test(name))
const corrected = new Set(codes.filter(([, [severity]]) => severity === 'Correction').map(([name]) => name))

/** @type {(name: string, context: Context) => Diagnostic[]} */
function reportedBy(name, context) {
  const { errors = [], warnings = [], tips = [], corrections = [] } = findingsOf(context) ?? {}
  const faults = [...errors, ...warnings, ...tips]
  if (name !== NOT_CORRECTED) return [...faults, ...corrections].filter(({ code }) => code === name)
  return faults.filter(({ code }) => corrected.has(code) && !enabled.get(codeOf(context))?.has(code))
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
  create(context) {
    const code = codeOf(context)
    enabled.set(code, (enabled.get(code) ?? new Set()).add(name))
    return {
      Program() {
        for (const { msg, help, start, end, fix, suggestions = [] } of reportedBy(name, context)) {
          context.report({
            loc: { start: code.getLocFromIndex(start), end: code.getLocFromIndex(end) },
            messageId: 'text',
            data: { text: `${msg} ${help}` },
            fix: fix && fixer(fix),
            suggest: suggestions.map((it) => ({ messageId: 'text', data: { text: it.title }, fix: fixer(it) })),
          })
        }
      },
      'Program:exit': () => void enabled.delete(code),
    }
  },
})

/** @type {Record<string, import('eslint').Linter.StringSeverity>} */
const LEVELS = { Error: 'error', Warning: 'warn', Tip: 'warn', Correction: 'off' }

/** @type {import('eslint').Linter.RulesRecord} */
const levels = Object.fromEntries(codes.map(([name, [severity]]) => [`vuepeg/${name}`, LEVELS[severity]]))
levels[`vuepeg/${NOT_CORRECTED}`] = 'warn'
// There is nothing to correct in such a component.
levels['vuepeg/template-not-inline'] = 'off'

exports.meta = { name: 'vuepeg', version }

exports.rules = Object.fromEntries(codes.map(([name, , advice]) => [name, rule(name, advice)]))
exports.rules[NOT_CORRECTED] = rule(NOT_CORRECTED, 'Mend what is close to a correction, but has no one right reading.')

exports.configs = {
  get recommended() {
    registerPackageName(__filename)
    return { plugins: ['vuepeg'], rules: levels }
  },
  'flat/recommended': [
    { name: 'vuepeg/recommended', files: ['**/*.vue'], plugins: { vuepeg: exports }, rules: levels },
  ],
}
