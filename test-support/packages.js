// Pinned npm packages without their dependencies, fetched into .cache on first use.
const { execSync, execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

const CACHE = path.join(__dirname, '../.cache')

/** Calls `use` with a folder that holds the package, and then removes what is left of the folder. */
function withPackage(spec, use) {
  fs.mkdirSync(CACHE, { recursive: true })
  const scratch = fs.mkdtempSync(path.join(CACHE, 'fetch-'))
  const tarball = execSync(`npm pack --silent ${spec}`, { cwd: scratch, encoding: 'utf8' }).trim()
  execFileSync('tar', ['-xzf', tarball], { cwd: scratch })
  use(path.join(scratch, 'package'))
  fs.rmSync(scratch, { recursive: true })
}

/** The paths of some of a package's files. Only those are kept. */
function filesOf(spec, names) {
  const kept = names.map((name) => path.join(CACHE, 'packages', spec, path.basename(name)))
  if (!kept.every((file) => fs.existsSync(file))) {
    withPackage(spec, (folder) => {
      fs.mkdirSync(path.dirname(kept[0]), { recursive: true })
      names.forEach((name, index) => fs.renameSync(path.join(folder, name), kept[index]))
    })
  }
  return kept
}

module.exports = { filesOf, withPackage, CACHE }
