// Gets Vue's compiler at a project's version. It goes into the user's cache, and never into the project.
const { createHash } = require('crypto')
const fs = require('fs')
const os = require('os')
const path = require('path')
const { output } = require('../project/programs.js')

const cacheFolder = () => path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'vuepeg')

// Without its peer `vue`, and without prettier, which is optional.
const INSTALL = 'npm install --ignore-scripts --legacy-peer-deps --omit=optional --no-audit --no-fund'.split(' ')

/**
 * @param {Record<string, string>} dependencies As in package.json.
 * @param {string} root The project's, whose .npmrc may name the registry.
 * @param {() => void} announce Called if there is a download to wait for.
 * @returns {string} A folder from which they can be required.
 */
function fetchPackages(dependencies, root, announce) {
  const manifest = JSON.stringify({ private: true, dependencies })
  const folder = path.join(cacheFolder(), createHash('sha256').update(manifest).digest('hex').slice(0, 16))
  if (fs.existsSync(folder)) return folder

  announce()
  fs.mkdirSync(cacheFolder(), { recursive: true })
  const staging = fs.mkdtempSync(`${folder}-`)
  try {
    const settings = path.join(staging, '.npmrc')
    fs.writeFileSync(path.join(staging, 'package.json'), manifest)
    if (fs.existsSync(path.join(root, '.npmrc'))) fs.copyFileSync(path.join(root, '.npmrc'), settings)
    output([...INSTALL, '--prefix', staging], { cwd: staging })
    // It may hold a token.
    fs.rmSync(settings, { force: true })
    // Another run may have been quicker.
    if (!fs.existsSync(folder)) fs.renameSync(staging, folder)
    return folder
  } catch (error) {
    throw new Error(`Vue's compiler could not be fetched to compare with. ${error.message}`)
  } finally {
    fs.rmSync(staging, { recursive: true, force: true })
  }
}

module.exports = { fetchPackages }
