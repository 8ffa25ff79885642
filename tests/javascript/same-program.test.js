// `compileTemplate` gives a valid module, and the reference's program wherever that is one.
const { test } = require('node:test')
const { parse } = require('@babel/parser')
const reference = require('@vue/compiler-sfc')
const vuepeg = require('vuepeg')
const { SOURCES, assertNoFaults, parses, quietly } = require('./samples')

const MODES = {
  client: {},
  server: { optimizeSSR: true },
  functional: { isFunctional: true },
  'with asset URLs, for production': { transformAssetUrls: true, isProduction: true },
}
const LAYOUT = new Set(['start', 'end', 'loc', 'extra', 'comments', 'leadingComments', 'trailingComments'])

/** The syntax tree of a module as text, or nothing if it is invalid. */
function program(code) {
  try {
    const tree = parse(code, { sourceType: 'module', attachComment: false })
    const text = JSON.stringify(tree, (key, value) => (LAYOUT.has(key) ? undefined : value))
    return parses(`'use strict';${code}`) ? text : undefined
  } catch {
    return undefined
  }
}

/** Its code, unless it reports an error, throws, or gives an invalid module. */
function referenceCode(options) {
  try {
    const { code, errors } = quietly(() => reference.compileTemplate(options))
    return errors.length === 0 ? code : undefined
  } catch {
    return undefined
  }
}

// Where the reference misjudges a scope. tests/javascript/scopes.test.js has what we do instead.
const MISJUDGED = /\b(for|catch|class|with|switch)\s*\(?\W|\b(var|let)\b|function\*? [^(]|\.\.\.[^,]*\]\s*=|\\u/

function difference(mode, { template, options = {}, reference: referenceFault }) {
  const { bindings, ...compilerOptions } = options
  const asked = { source: template, filename: 'a.vue', prettify: false, compilerOptions, bindings, ...mode }
  const ours = vuepeg.compileTemplate(asked)
  if (ours.errors.length === 0 && !parses(`'use strict';${ours.code}`)) return { invalid: ours.code }
  const theirs = referenceCode(asked)
  if (!theirs || theirs === ours.code || referenceFault === 'wrong-code') return
  const expected = program(theirs)
  if (!expected || expected === program(ours.code)) return
  if (ours.errors.length > 0) {
    // Invalid code that the reference's rewriting happens to mend.
    const compiled = vuepeg[mode.optimizeSSR ? 'ssrCompile' : 'compile'](template, options)
    return compiled.errors.length > 0 || /\bwith\(/.test(template) ? undefined : { errors: ours.errors }
  }
  const isRepaired =
    /\s__(render|staticRenderFns)__\s/.test(ours.code) ||
    (mode.isFunctional && (template.includes('inline-template') || theirs.includes('_setup.')))
  if (!isRepaired && !MISJUDGED.test(template.replaceAll('v-for', ''))) return { ours: ours.code, theirs }
}

for (const [name, all] of Object.entries(SOURCES)) {
  for (const [modeName, mode] of Object.entries(MODES)) {
    test(`${name}, ${modeName}`, () => assertNoFaults(all(), (sample) => difference(mode, sample)))
  }
}
