// vuepeg's tarball from `npm pack`, with the addon as it is built now.
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { writeSourcesHash } = require('../../../scripts/build/sources-hash')
const { version } = require('../../../package.json')
const { ROOT } = require('../../support/command')
const { shared } = require('../../support/shared')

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

function pack(folder) {
  const options = { cwd: folder, env: { ...process.env, COPYFILE_DISABLE: '1' } }
  writeSourcesHash()
  execFileSync('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder], { cwd: ROOT })
  execFileSync('tar', ['-xzf', NAME], options)
  const unpacked = path.join(folder, 'package')
  for (const name of fs.readdirSync(unpacked, { recursive: true })) {
    const isLeftOut = NEVER_LOADED.some((pattern) => pattern.test(name.replaceAll(path.sep, '/')))
    if (isLeftOut) fs.rmSync(path.join(unpacked, name), { recursive: true, force: true })
  }
  execFileSync('tar', ['-czf', NAME, 'package'], options)
}

const tarball = () => path.join(shared('tarball', pack), NAME)

if (require.main === module) tarball()

module.exports = { tarball }
