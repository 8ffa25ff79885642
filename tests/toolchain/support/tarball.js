// vuepeg's tarball from `npm pack`, with the addon as it is built now.
const { execFileSync } = require('node:child_process')
const { createHash } = require('node:crypto')
const fs = require('node:fs')
const path = require('node:path')
const { writeSourcesHash } = require('../../../scripts/build/sources-hash')

const ROOT = path.join(__dirname, '../../..')
const CACHE = path.join(ROOT, '.cache/tarballs')

/** Changes when anything that runs in a project does, so that test files can share one packing. */
function fingerprint() {
  const hash = createHash('sha1').update(fs.readFileSync(path.join(ROOT, 'package.json')))
  for (const name of fs.readdirSync(path.join(ROOT, 'npm'), { recursive: true }).sort()) {
    const file = path.join(ROOT, 'npm', name)
    if (fs.statSync(file).isFile()) hash.update(name).update(fs.readFileSync(file))
  }
  return hash.digest('hex')
}

function tarball() {
  writeSourcesHash()
  const directory = path.join(CACHE, fingerprint())
  if (!fs.existsSync(directory)) {
    fs.mkdirSync(CACHE, { recursive: true })
    const scratch = fs.mkdtempSync(path.join(CACHE, 'packing-'))
    execFileSync('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', scratch], { cwd: ROOT })
    // A test file that runs beside this one may have packed it meanwhile.
    if (fs.existsSync(directory)) fs.rmSync(scratch, { recursive: true })
    else fs.renameSync(scratch, directory)
  }
  return path.join(directory, fs.readdirSync(directory)[0])
}

module.exports = { tarball }
