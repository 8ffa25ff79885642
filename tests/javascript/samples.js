// The templates that the properties are tested on. SAMPLES sets how many are generated, and FROM the first seed.
const assert = require('node:assert/strict')
const { readCases } = require('../support/cases')
const { templates } = require('../../test-support/corpus')
const { samples, shrink } = require('../support/generator')
const { scriptSamples } = require('../support/generator/javascript')

const COUNT = Number(process.env.SAMPLES ?? 3000)
const FROM = Number(process.env.FROM ?? 0)

const SOURCES = {
  'the corpus': () => templates().map(({ template }) => ({ template, options: {} })),
  'the cases': () => readCases('templates'),
  'generated templates': () => samples(COUNT, { from: FROM }),
  'generated JavaScript': () => scriptSamples(2 * COUNT, FROM),
}

/** Fails with the smallest forms of the first few samples for which `fault` returns something. */
function assertNoFaults(all, fault) {
  const found = []
  let count = 0
  for (const sample of all) {
    count++
    if (!fault(sample)) continue
    const smallest = sample.template.length < 5000 ? shrink({ options: {}, ...sample }, fault) : sample
    if (found.push(JSON.stringify({ ...smallest, fault: fault(smallest) })) >= 8) break
  }
  assert.ok(count > 0, 'there were no samples')
  assert.ok(found.length === 0, found.join('\n'))
}

/** One of the reference's warnings goes straight to the console. */
function quietly(call) {
  const { error } = console
  console.error = () => {}
  try {
    return call()
  } finally {
    console.error = error
  }
}

function parses(...parametersAndBody) {
  try {
    return Boolean(new Function(...parametersAndBody))
  } catch {
    return false
  }
}

module.exports = { SOURCES, assertNoFaults, parses, quietly }
