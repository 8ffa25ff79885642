// What is slow to make, and the same for every test file of one run: vuepeg's tarball, or an example's packages.
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

/** The run's first process makes it and removes it, so nothing in it is older than the code under test. */
function sharedFolder() {
  if (!process.env.VUEPEG_TEST_SHARED) {
    const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-shared-')))
    process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }))
    process.env.VUEPEG_TEST_SHARED = folder
  }
  return process.env.VUEPEG_TEST_SHARED
}

/** The shared folder of this name. If there is none yet, `fill` is given an empty one. */
function shared(name, fill) {
  const folder = path.join(sharedFolder(), name)
  if (fs.existsSync(folder)) return folder
  const draft = fs.mkdtempSync(`${folder}-draft-`)
  fill(draft)
  try {
    fs.renameSync(draft, folder)
  } catch (error) {
    // A test file that runs beside this one may have been quicker.
    if (!fs.existsSync(folder)) throw error
  }
  return folder
}

module.exports = { shared, sharedFolder }
