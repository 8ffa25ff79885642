// Fills fuzz/corpus with the test cases, for the fuzzer to start from.
const fs = require('node:fs')
const path = require('node:path')

/** @param {string} name */
const lines = (name) => fs.readFileSync(path.join(__dirname, '../tests/cases', name), 'utf8').trim().split('\n')
/** @param {string} name */
const cases = (name) => lines(name).map((row) => JSON.parse(row))

/**
 * @param {string} target
 * @param {string[]} inputs
 */
function seed(target, inputs) {
  const directory = path.join(__dirname, 'corpus', target)
  fs.mkdirSync(directory, { recursive: true })
  inputs.forEach((input, index) => fs.writeFileSync(path.join(directory, `case-${index}`), input))
}

seed('component', cases('sfc.jsonl').map(({ source }) => source))
// The first two bytes choose the options: `@` in the second is TypeScript.
seed('template', [
  ...[...cases('templates.jsonl'), ...cases('hazards.jsonl')].map(({ template }) => `\0\0${template}`),
  ...lines('typescript.txt').map((template) => `\0@${template}`),
])
