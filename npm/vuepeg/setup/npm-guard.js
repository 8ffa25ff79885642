// `vuepeg setup` copies this file into an npm workspace, where npm runs it after each install. npm 10 and older apply
// no override to a Vue that they install inside one of the workspace's packages, and no build would notice.
const fs = require('fs')
const path = require('path')

const root = path.join(__dirname, '..')

/** @type {(file: string) => any} */
const read = (file) => (fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {})

/** @type {(folder: string) => boolean} */
function isOnVuepeg(folder) {
  const manifest = path.join(folder, 'node_modules/@vue/compiler-sfc/package.json')
  if (fs.existsSync(manifest)) return read(manifest).name.startsWith('@vuepeg/')
  // An install for production may leave the compiler out.
  return folder === root || isOnVuepeg(path.dirname(folder))
}

const installed = Object.entries(read(path.join(root, 'node_modules/.package-lock.json')).packages ?? {})
for (const [place, { version = '' }] of installed) {
  const isInPackage = /^(?!\.\.)((?!node_modules).)+\/node_modules\/vue$/.test(place)
  if (isInPackage && version.startsWith('2.7.') && !isOnVuepeg(path.join(root, place))) {
    console.error(`vuepeg: this install has put ${place} back on Vue's compiler. Run \`npx vuepeg setup\`.`)
    process.exitCode = 1
  }
}
