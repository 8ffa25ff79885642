// Runs Rust's tests. insta fails on a snapshot that is changed or missing, and this on one that no test read.
//
//   node tests/support/cargo-test.js [--update] [CRATE...]
//
// With CRATEs, it runs only their `[[test]]` targets and the files in their `tests` folders.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { metadata, SHARED } = require('./build')
const { ROOT } = require('./command')

const update = process.argv.includes('--update')
const names = process.argv.slice(2).filter((arg) => arg !== '--update')
const { packages, target_directory: target } = metadata()
const named = names.map((name) => packages.find((crate) => crate.name === name) ?? assert.fail(`no crate ${name}`))
const targets = named.flatMap((crate) => {
  const tests = crate.targets.filter(({ kind }) => kind.includes('test'))
  assert.ok(tests.length > 0, `${crate.name} has no test targets`)
  return tests.flatMap(({ name }) => ['--test', name])
})

const references = path.join(target, `snapshot-references-${process.pid}`)
fs.mkdirSync(target, { recursive: true })
fs.writeFileSync(references, '')
const { status } = spawnSync('cargo', ['test', ...SHARED, '--no-fail-fast', ...targets, '--', '--format=terse'], {
  cwd: ROOT,
  stdio: 'inherit',
  env: {
    ...process.env,
    INSTA_UPDATE: update ? 'always' : 'no',
    INSTA_SNAPSHOT_REFERENCES_FILE: references,
  },
})
const read = new Set(fs.readFileSync(references, 'utf8').split('\n').map((file) => path.resolve(file)))
fs.rmSync(references)

// A test that failed may not have come to its snapshots, so nothing can be called unread.
if (status !== 0) {
  if (!update && read.size > 1) console.error('\nIf a snapshot changed as you meant it to, run again with --update.')
  process.exit(1)
}

const unread = (named.length > 0 ? named : packages)
  .map((crate) => path.dirname(crate.manifest_path))
  .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)))
  .filter((file) => /\.snap(\.new)?$/.test(file) && !read.has(file))
for (const file of unread) {
  const name = path.relative(ROOT, file)
  if (update) fs.rmSync(file)
  console.error(update ? `Removed ${name}` : `No test reads ${name}. Run again with --update to remove it.`)
}
process.exitCode = unread.length > 0 && !update ? 1 : 0
