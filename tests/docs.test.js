// The Markdown files lead nowhere that doesn't exist.
const assert = require('node:assert/strict')
const { execFileSync, spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const manifest = require('../package.json')

const ROOT = path.join(__dirname, '..')

/** The files that a clone has once the working tree is committed. */
const FILES = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT })
  .toString()
  .split('\0')
  .filter((file) => file !== '' && fs.existsSync(path.join(ROOT, file)))

const withFolders = (file) => (file === '.' ? [] : [file, ...withFolders(path.posix.dirname(file))])
const PATHS = new Set(FILES.flatMap(withFolders))

const CODE_SPAN = /(`+)([^]+?)\1(?!`)/g
const FENCED_CODE = /^ *```[^]*?^ *```/gm

const prose = (page) => fs.readFileSync(path.join(ROOT, page), 'utf8').replace(FENCED_CODE, '')
const captures = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match.at(-1))

/** GitHub's anchor for the heading "On Vue 2.6" is `on-vue-26`. */
const anchorOf = (heading) => heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-')

function resolves(page, link) {
  const [file, anchor] = link.split('#')
  const target = file === '' ? page : path.posix.join(path.posix.dirname(page), file).replace(/\/$/, '')
  if (!PATHS.has(target)) return false
  return anchor === undefined || captures(prose(target), /^#+ (.+)/gm).map(anchorOf).includes(anchor)
}

test('every relative link and anchor resolves', () => {
  const links = FILES.filter((file) => file.endsWith('.md')).flatMap((page) =>
    captures(prose(page).replace(CODE_SPAN, 'code'), /\]\((?![a-z]+:)([^)\s]+)\)/g).map((link) => ({ page, link })),
  )
  assert.ok(links.length > 100, `only ${links.length} links were found`)
  assert.deepEqual(links.filter(({ page, link }) => !resolves(page, link)), [])
})

const LOOKS_LIKE_PATH = /^[\w.-]+(\/[\w.*-]*)+$|^[\w*-][\w.*-]*\.(rs|m?js|ts|pest|toml|md|jsonl?|snap|yml)$/

/** A page may leave out the start of a path, as in `facts/quick.rs`, and may use `*` in a name. */
function isInRepository(name) {
  const pattern = name.replace(/\/$/, '').replaceAll('.', '\\.').replaceAll('*', '[^/]*')
  const ending = new RegExp(`(^|/)${pattern}$`)
  return [...PATHS].some((known) => ending.test(known))
}

const isImport = (name) => name.replace(/^vuepeg\//, './') in manifest.exports
const isInUsersProject = (name) => name.startsWith('.vuepeg/')
const isBuilt = (name) => spawnSync('git', ['check-ignore', name, `${name}/`], { cwd: ROOT }).status === 0

for (const page of ['ARCHITECTURE.md', 'CONTRIBUTING.md', 'docs/extending.md']) {
  test(`every path that ${page} names exists`, () => {
    const names = captures(prose(page), CODE_SPAN).filter((span) => LOOKS_LIKE_PATH.test(span))
    const isKnown = (name) => isInRepository(name) || isImport(name) || isInUsersProject(name) || isBuilt(name)
    assert.ok(names.length > 0)
    assert.deepEqual(names.filter((name) => !isKnown(name)), [])
  })
}
