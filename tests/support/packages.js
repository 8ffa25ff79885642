// Installs the packages of the lock file, unless they are there already.
const { execSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { ROOT } = require('./command')

function hasLockedPackages() {
  const read = (file) => JSON.parse(fs.readFileSync(path.join(ROOT, file), 'utf8')).packages
  if (!fs.existsSync(path.join(ROOT, 'node_modules/.package-lock.json'))) return false
  const installed = read('node_modules/.package-lock.json')
  const isThere = ([place, { version, optional }]) => !place || optional || installed[place]?.version === version
  return Object.entries(read('package-lock.json')).every(isThere)
}

// Our install script would make a release build.
if (!hasLockedPackages()) execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: ROOT, stdio: 'inherit' })
