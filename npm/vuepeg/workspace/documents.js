// Reads a project's JSON and YAML files.
const yaml = require('yaml')
const { readBytes, readText, shown } = require('./files.js')

/** @type {(file: string) => string | undefined} For a file that will be written again, so that no byte is replaced. */
function readExactText(file) {
  const bytes = readBytes(file)
  if (!bytes || Buffer.from(bytes.toString()).equals(bytes)) return bytes?.toString()
  throw new Error(`${shown(file)} is not in UTF-8. Save it in that encoding, and run this again.`)
}

/** @type {(file: string) => boolean} */
const isYaml = (file) => file.endsWith('.yaml')

/** @type {(file: string, text: string | undefined) => Record<string, any>} A missing file counts as empty. */
function parseDocument(file, text) {
  if (text === undefined) return {}
  try {
    return (isYaml(file) ? yaml.parse(text) : JSON.parse(text.replace(/^\uFEFF/, ''))) ?? {}
  } catch (error) {
    throw new Error(`${shown(file)} can't be read: ${error.message}`)
  }
}

/** @type {(file: string) => Record<string, any>} */
const readDocument = (file) => parseDocument(file, readText(file))

module.exports = { isYaml, parseDocument, readDocument, readExactText }
