const assert = require('node:assert/strict')
const { test } = require('node:test')
const { editText } = require('../../npm/vuepeg/commands/setup/edit-text')

const OVERRIDE = { path: ['overrides', '@a/b'], value: 'file:b.tgz' }
const without = ({ path }) => ({ path })

/** Each way to save a file whose lines end in LF and are indented by two spaces. */
const SAVED = {
  plainly: (text) => text,
  'with CRLF and a BOM': (text) => `\uFEFF${text.replace(/\n/g, '\r\n')}`,
  'with four spaces': (text) => text.replace(/^ +/gm, '$&$&'),
}

const JSON_CASES = [
  ['{\n  "a": [1,2]\n}', OVERRIDE, '{\n  "a": [1,2],\n  "overrides": {\n    "@a/b": "file:b.tgz"\n  }\n}'],
  ['{\n  "overrides": {}\n}\n', OVERRIDE, '{\n  "overrides": {\n    "@a/b": "file:b.tgz"\n  }\n}\n'],
  ['{\n  "overrides": { "z": "1" }\n}', OVERRIDE, '{\n  "overrides": { "z": "1", "@a/b": "file:b.tgz" }\n}'],
  ['{\n  "overrides": { "@a/b" : "1" }\n}', OVERRIDE, '{\n  "overrides": { "@a/b" : "file:b.tgz" }\n}'],
  [
    '{\n  "dependencies": {\n    "a": "1",\n    "c": "3"\n  }\n}',
    { path: ['dependencies', 'b'], value: '"é' },
    '{\n  "dependencies": {\n    "a": "1",\n    "b": "\\"é",\n    "c": "3"\n  }\n}',
  ],
  ['{\n  "a": 1,\n  "b": 2\n}', { path: ['a'] }, '{\n  "b": 2\n}'],
  ['{\n  "a": 1,\n  "b": 2\n}', { path: ['b'] }, '{\n  "a": 1\n}'],
  ['{\n  "a": 1\n}', without(OVERRIDE), '{\n  "a": 1\n}'],
]

const MEMBERS = '# Ours\npackages:\n- "a/*"   # apps\n'
const YAML_CASES = [
  ['packages:\n  - a', OVERRIDE, "packages:\n  - a\noverrides:\n  '@a/b': file:b.tgz\n"],
  [
    `overrides:\n  # An advisory\n  z: "1"\n\n${MEMBERS}`,
    OVERRIDE,
    `overrides:\n  # An advisory\n  z: "1"\n  "@a/b": file:b.tgz\n\n${MEMBERS}`,
  ],
  ['overrides:\nb:\n  c: 1\n', OVERRIDE, "overrides:\n  '@a/b': file:b.tgz\nb:\n  c: 1\n"],
  [`${MEMBERS}overrides:\n  z: 1\n  "@a/b": x\n`, without(OVERRIDE), `${MEMBERS}overrides:\n  z: 1\n`],
  [`${MEMBERS}overrides: {}\n`, { path: ['overrides'] }, MEMBERS],
]

for (const [how, saved] of Object.entries(SAVED)) {
  test(`an edit changes nothing else in a file that is saved ${how}`, () => {
    for (const [file, cases] of Object.entries({ 'a.json': JSON_CASES, 'a.yaml': YAML_CASES })) {
      for (const [before, edit, after] of cases) assert.equal(editText(file, saved(before), [edit]), saved(after))
    }
  })
}

test('JSON keeps its tabs, or stays on one line', () => {
  const withTabs = editText('a.json', '{\n\t"a": 1\n}', [{ path: ['b'], value: [2] }])
  assert.equal(withTabs, '{\n\t"a": 1,\n\t"b": [\n\t\t2\n\t]\n}')
  assert.equal(editText('a.json', '{"a":1}', [OVERRIDE]), '{"a":1,"overrides":{"@a/b":"file:b.tgz"}}')
})

test('a YAML file may be new', () => {
  assert.equal(editText('a.yaml', undefined, [OVERRIDE]), "overrides:\n  '@a/b': file:b.tgz\n")
})
