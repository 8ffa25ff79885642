// Installs the packages of the lock file, unless they are there already.
const { execSync } = require('child_process')
const fs = require('fs')
const path = require('path')

const ROOT = path.join(__dirname, '..')

function hasLockedPackages() {
  /** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
  const read = (file) => JSON.parse(fs.readFileSync(path.join(ROOT, file), 'utf8')).packages
  if (!fs.existsSync(path.join(ROOT, 'node_modules/.package-lock.json'))) return false
  const installed = read('node_modules/.package-lock.json')
  return Object.entries(read('package-lock.json')).every(
    ([place, { version, optional }]) => !place || optional || installed[place]?.version === version,
  )
}

// Our install script would make a release build.
if (!hasLockedPackages()) execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: ROOT, stdio: 'inherit' })
