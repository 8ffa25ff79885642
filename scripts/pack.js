// Packs vuepeg from a staging folder, whose package.json has no scripts. A checkout needs `prepare` to build the addon,
// but npm would ask each user of a tarball to approve it.
//
// npm can only pack a folder as it is. So this runs as the script `postpack`, and replaces the tarball that npm wrote.
const fs = require('fs')
const os = require('os')
const path = require('path')
const { output } = require('../npm/vuepeg/commands/project/programs.js')
const manifest = require('../package.json')
const { replaceFile, ROOT } = require('./build/files.js')
const { writeShims } = require('./build/shims.js')
const { writeSourcesHash } = require('./build/sources-hash.js')

/** @type {(cwd: string, ...flags: string[]) => { filename: string, files: { path: string }[] }} */
const npmPack = (cwd, ...flags) =>
  JSON.parse(output(['npm', 'pack', '--json', '--ignore-scripts', '--foreground-scripts=false', ...flags], { cwd }))[0]

/**
 * @param {string} out The tarball's folder.
 * @param {object} fields Those of its package.json.
 * @param {Record<string, string>} files The source of each, by its path in the package.
 * @returns {string} The tarball's path.
 */
function packFiles(out, fields, files) {
  const stage = fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-pack-'))
  try {
    for (const [name, source] of Object.entries(files)) fs.cpSync(path.resolve(ROOT, source), path.join(stage, name))
    replaceFile(path.join(stage, 'package.json'), `${JSON.stringify(fields, null, 2)}\n`)
    return path.join(out, npmPack(stage, `--pack-destination=${out}`).filename)
  } finally {
    fs.rmSync(stage, { recursive: true })
  }
}

/** @type {(out: string, fields?: object) => string} With the engines as they were last built. */
function packVuepeg(out, fields) {
  writeSourcesHash()
  writeShims()
  const files = Object.fromEntries(npmPack(ROOT, '--dry-run').files.map((file) => [file.path, file.path]))
  return packFiles(out, { ...manifest, scripts: undefined, devDependencies: undefined, ...fields }, files)
}

const { INIT_CWD = '', npm_command, npm_config_dry_run, npm_config_pack_destination = '' } = process.env
if (require.main === module && npm_command === 'pack' && npm_config_dry_run !== 'true') {
  packVuepeg(path.resolve(INIT_CWD, npm_config_pack_destination))
}

module.exports = { packFiles, packVuepeg }
