// vuepeg's tarball as `npm pack` makes it, with the engines as they are built now.
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { packVuepeg } = require('../scripts/pack')
const { version } = require('../package.json')
const { shared } = require('./shared')

const NAME = `vuepeg-${version}.tgz`

/**
 * The tests unpack the tarball hundreds of times, and a package manager's time goes by the number of files. No project
 * loads these, which are most of them. tests/packaging installs the whole tarball.
 */
const NEVER_LOADED = [
  /^(crates|grammar|benches|snapshots)$/,
  /^node_modules\/.*\.(map|md|d\.[cm]?ts)$/,
  /^node_modules\/(@babel\/types\/lib|diff\/(dist|libesm)|yaml\/browser)$/,
]

const wholeTarball = () => path.join(shared('whole-tarball', packVuepeg), NAME)

function packSmaller(folder) {
  const options = { cwd: folder, env: { ...process.env, COPYFILE_DISABLE: '1' } }
  execFileSync('tar', ['-xzf', path.relative(folder, wholeTarball())], options)
  const unpacked = path.join(folder, 'package')
  for (const name of fs.readdirSync(unpacked, { recursive: true })) {
    const isLeftOut = NEVER_LOADED.some((pattern) => pattern.test(name.replaceAll(path.sep, '/')))
    if (isLeftOut) fs.rmSync(path.join(unpacked, name), { recursive: true, force: true })
  }
  execFileSync('tar', ['-czf', NAME, 'package'], options)
}

const tarball = () => path.join(shared('tarball', packSmaller), NAME)

if (require.main === module) tarball()

module.exports = { tarball, wholeTarball }
