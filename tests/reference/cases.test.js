const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { compile, ssrCompile } = require('vuepeg')
const { differences, isValid } = require('../support/differences')

const rows = fs.readFileSync(path.join(__dirname, '../cases/templates.jsonl'), 'utf8').trim().split('\n')

for (const { name, template, options, verdict, reference } of rows.map((row) => JSON.parse(row))) {
  test(name, () => {
    for (const compiled of [compile(template, options), ssrCompile(template, options)]) {
      assert.ok(compiled.errors.length > 0 || isValid(compiled), compiled.render)
    }
    const { errors } = compile(template, options)
    assert.equal(errors.length > 0 ? 'error' : 'ok', verdict, errors.join('\n'))
    if (reference === 'throws' || reference === 'wrong-code') return
    for (const outputSourceRange of [false, true]) {
      const sample = { template, options: { ...options, outputSourceRange } }
      assert.deepEqual(differences(sample, ['code', 'tree', 'tips', 'server']), [])
    }
  })
}
