// Packs a stand-in from its source, which comes with vuepeg.
const { createHash } = require('crypto')
const fs = require('fs')
const path = require('path')
const { gzipSync } = require('zlib')
const { createTar } = require('nanotar')
const { globSync } = require('tinyglobby')
const { standInFolder } = require('../project/compilers.js')

// A tar file ends with two empty blocks. nanotar leaves them out when the files fill its last record, and pnpm objects.
const END_OF_TAR = Buffer.alloc(1024)

/** @type {(files: { name: string, data: string }[]) => Buffer} The same bytes for the same files. */
const tar = (files) => Buffer.concat([createTar(files, { attrs: { mtime: 0, mode: '644' } }), END_OF_TAR])

/**
 * Lock files and caches take a name or a version that they know for the same contents, so both carry a hash.
 * @param {string} name The package to stand in for.
 * @param {string} [version] In place of the stand-in's own.
 * @returns {{ name: string, bytes: Buffer }}
 */
function packStandIn(name, version) {
  const folder = standInFolder(name)
  const read = (/** @type {string} */ file) => fs.readFileSync(path.join(folder, file), 'utf8').replace(/\r\n/g, '\n')
  const sources = globSync(['**', '!package.json', '!node_modules'], { cwd: folder }).sort()
  const files = sources.map((file) => ({ name: `package/${file}`, data: read(file) }))
  const manifest = JSON.parse(read('package.json'))
  // It finds the vuepeg in the project's root. pnpm would look for a peer of that name in the registry.
  delete manifest.peerDependencies.vuepeg
  const base = version ?? manifest.version
  const hash = createHash('sha256').update(JSON.stringify([manifest, base, files])).digest('hex').slice(0, 8)
  const data = `${JSON.stringify({ ...manifest, version: `${base}+${hash}` }, null, 2)}\n`
  const bytes = gzipSync(tar([{ name: 'package/package.json', data }, ...files]))
  return { name: `vuepeg-${path.basename(folder)}-${hash}.tgz`, bytes }
}

module.exports = { packStandIn, tar }
