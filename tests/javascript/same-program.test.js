// `compileTemplate` gives a valid module, and the reference's program wherever that is one.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const reference = require('@vue/compiler-sfc')
const templateCompiler = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { correctionsOf, onlyLosesMarkup } = require('../support/corrections')
const { isValid } = require('../support/differences')
const { program, syntaxTree } = require('../support/program')
const { SOURCES, assertNoFaults, parses, quietly } = require('./samples')

const MODES = {
  client: {},
  server: { optimizeSSR: true },
  functional: { isFunctional: true },
  'with asset URLs, for production': { transformAssetUrls: true, isProduction: true },
}

/**
 * Of all samples, the least share that has the reference's program, and the most that differs for each reason. Where
 * the reference has no valid module we must report an error, but for the share of `only ours`.
 */
const SHARES = {
  'the corpus': { same: 0.985, corrected: 0.015, excused: 0, 'only ours': 0 },
  'the cases': { same: 0.68, corrected: 0.06, excused: 0.03, 'only ours': 0.04 },
  'generated templates': { same: 0.42, corrected: 0.04, excused: 0.032, 'only ours': 0.008 },
  'generated JavaScript': { same: 0.35, corrected: 0.007, excused: 0.007, 'only ours': 0.07 },
}

/** Its code, unless it reports an error, throws, or gives an invalid module. */
function referenceCode(options) {
  try {
    const { code, errors } = quietly(() => reference.compileTemplate(options))
    return errors.length === 0 && parses(`'use strict';${code}`) && syntaxTree(code) ? code : undefined
  } catch {
    return undefined
  }
}

/** Whether the code has a place where the reference misjudges a scope. scopes.test.js has what we do instead. */
function hasMisjudgedScope(code) {
  const isOurOwn = (node) => ['render', 'staticRenderFns', '_vm'].includes(node.id?.name)
  let found = false
  program(code, (node) => {
    found ||=
      /^(CatchClause|ClassExpression|FunctionDeclaration)$/.test(node.type) ||
      (node.type === 'VariableDeclaration' && !isOurOwn(node.declarations[0]) && !isGenerated(node)) ||
      (node.type === 'FunctionExpression' && node.id !== null && !isOurOwn(node)) ||
      (node.type === 'AssignmentExpression' && /Pattern$/.test(node.left.type))
    return node
  })
  return found
}

/** As the `var $$a` of a checkbox's `v-model`. */
const isGenerated = ({ declarations }) => declarations[0].id.name?.startsWith('$$')

/** The program as if no name were read from the component. */
const unqualified = (code) =>
  program(code, (node) => {
    if (node.type === 'MemberExpression' && ['_vm', '_setup'].includes(node.object.name)) return node.property
    return node.type === 'ObjectProperty' ? { ...node, shorthand: false } : node
  })

/** The differences on purpose, which docs/differences.md lists. */
function isExcused(mode, { template, options, reference: referenceFault }, ours, theirs) {
  if (referenceFault === 'wrong-code') return true
  if (ours.errors.length > 0) {
    // Code that V8 refuses, and that the reference's rewriting happens to mend.
    const compiled = quietly(() => templateCompiler[mode.optimizeSSR ? 'ssrCompile' : 'compile'](template, options))
    if (!isValid(compiled) || /\bwith\(/.test(template)) return true
    // Markup that the reference drops without a word: we refuse it, or keep it and find an error in it.
    const keepsSlot = correctionsOf({ template, options }, mode.optimizeSSR).includes('scoped-slot-overwritten')
    return keepsSlot || onlyLosesMarkup({ template, options }, mode.optimizeSSR)
  }
  if (ours.code.replace(/\s__(render|staticRenderFns)__\s/g, ' $1 ') === theirs) return true
  // In a functional template, only an inline template's function has this line, and only with us.
  const code = mode.isFunctional ? ours.code.replace(/var _vm=this,[^;]*;/g, '') : ours.code
  const readsOtherPlaces = hasMisjudgedScope(code) || (mode.isFunctional && theirs.includes('_setup.'))
  const compared = readsOtherPlaces ? unqualified : program
  return compared(code) === compared(theirs)
}

/** A fault as an object, or the name of what else came of the sample. */
function outcome(mode, sample) {
  const { bindings, ...compilerOptions } = sample.options ?? {}
  const asked = { source: sample.template, filename: 'a.vue', prettify: false, compilerOptions, bindings, ...mode }
  const ours = vuepeg.compileTemplate(asked)
  if (ours.errors.length === 0 && !parses(`'use strict';${ours.code}`)) return { invalid: ours.code }
  const theirs = referenceCode(asked)
  if (!theirs) return ours.errors.length > 0 ? 'both refuse' : 'only ours'
  // So that a functional template with a v-model is still compared.
  if (mode.isFunctional) ours.code = ours.code.replace(/(?<=_vm\.)parent\.(?=\$set\(|\$forceUpdate\()/g, '')
  if (theirs === ours.code || program(theirs) === program(ours.code)) return 'same'
  const bare = { template: sample.template, options: compilerOptions }
  if (ours.errors.length === 0 && correctionsOf(bare, mode.optimizeSSR).length > 0) return 'corrected'
  return isExcused(mode, sample, ours, theirs) ? 'excused' : { ours: ours.code, errors: ours.errors, theirs }
}

for (const [name, all] of Object.entries(SOURCES)) {
  for (const [modeName, mode] of Object.entries(MODES)) {
    test(`${name}, ${modeName}`, () => {
      const counts = { same: 0, corrected: 0, excused: 0, 'both refuse': 0, 'only ours': 0 }
      assertNoFaults(all(), (sample) => {
        const found = outcome(mode, sample)
        if (typeof found !== 'string') return found
        counts[found]++
      })
      const total = Object.values(counts).reduce((sum, count) => sum + count)
      const { same, ...most } = SHARES[name]
      const isBounded = Object.entries(most).every(([reason, share]) => counts[reason] <= total * share)
      assert.ok(counts.same >= total * same && isBounded, JSON.stringify(counts))
    })
  }
}
