// Checks the cases under snapshots/ against the reference, so that a wrong snapshot cannot be accepted unnoticed.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { differences } = require('../support/differences')

const CASES = path.join(__dirname, '../../snapshots/cases')
// snapshots/case.rs describes the two comments.
const CASE = /^\s*(?:<!-- options([^]*?)-->)?\s*(?:<!-- like([^]*?)-->)?([^]*)/

const codeOf = ({ render, staticRenderFns, errors }) => ({ render, staticRenderFns, errors })

const names = fs.readdirSync(CASES, { recursive: true }).filter((name) => name.endsWith('.html'))
assert.ok(names.length > 0, `no cases in ${CASES}`)

for (const name of names) {
  test(name, () => {
    const [, json = '{}', like, template] = CASE.exec(fs.readFileSync(path.join(CASES, name), 'utf8'))
    const { syntax, ...options } = JSON.parse(json)
    // With its switches off, a case is a template like any other.
    const found = differences({ template, options }).map((it) => it.excuse ?? it)
    // The snapshot shows each correction, and each error.
    assert.deepEqual(found.filter((it) => it !== 'corrected' && it !== 'lost markup'), [])
    if (!syntax) return
    for (const method of ['compile', 'ssrCompile']) {
      const ours = vuepeg[method](template, { ...options, syntax, outputSourceRange: true })
      const isMisuse = ours.errors.some(({ code }) => code === 'syntax-misuse')
      if (like) assert.deepEqual(codeOf(ours), { ...codeOf(reference[method](like, options)), errors: [] })
      else assert.ok(isMisuse, 'a case with a switch needs a `syntax-misuse` error, or a `like` comment')
    }
  })
}
