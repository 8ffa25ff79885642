// Sets or removes one entry of a JSON or YAML file, and leaves the rest of its text alone.
const { findNodeAtLocation, parseTree } = require('jsonc-parser')
const yaml = require('yaml')
const { isYaml } = require('../../workspace/documents.js')

/** @typedef {{ path: string[], value?: unknown }} Edit Without a value, the entry goes. */
/** @typedef {import('jsonc-parser').Node} Node */

/** @type {(text: string, start: number, end: number, inserted: string) => string} */
const splice = (text, start, end, inserted) => text.slice(0, start) + inserted + text.slice(end)

/** @type {(node: Node) => number} */
const endOf = ({ offset, length }) => offset + length

/** @type {(text: string) => string} */
const lineEnding = (text) => text.match(/\r?\n/)?.[0] ?? '\n'

/** @type {(model: string, text: string) => string} `text` has LF. */
const withLineEndingsOf = (model, text) => text.replace(/\n/g, lineEnding(model))

/** @type {(json: string) => string} */
const indentOf = (json) => json.match(/^[ \t]+(?=")/m)?.[0] ?? ''

/** @type {(text: string, edit: Edit) => string} The library's own `modify` would lay out the neighbouring line anew. */
function editJson(text, { path, value }) {
  const [parents, key] = [path.slice(0, -1), path[path.length - 1]]
  const parent = findNodeAtLocation(/** @type {Node} */ (parseTree(text)), parents)
  if (parent?.type !== 'object') {
    return value === undefined ? text : editJson(text, { path: parents, value: { [key]: value } })
  }
  const indent = indentOf(text)
  const lineAt = (/** @type {number} */ depth) => (indent ? lineEnding(text) + indent.repeat(depth) : '')
  const spelled = JSON.stringify(value, null, indent)?.replace(/\n/g, lineAt(path.length))
  const entries = parent.children ?? []
  const keys = entries.map(({ children = [] }) => children[0].value)
  const index = keys.lastIndexOf(key)

  if (value === undefined) {
    if (index === -1) return text
    if (entries.length === 1) return splice(text, parent.offset, endOf(parent), '{}')
    if (index === 0) return splice(text, entries[0].offset, entries[1].offset, '')
    return splice(text, endOf(entries[index - 1]), endOf(entries[index]), '')
  }
  if (index !== -1) {
    const [, old] = entries[index].children ?? []
    return splice(text, old.offset, endOf(old), spelled)
  }

  const entry = `${JSON.stringify(key)}:${/":\s/.test(text) ? ' ' : ''}${spelled}`
  if (entries.length === 0) {
    return splice(text, parent.offset, endOf(parent), `{${lineAt(path.length)}${entry}${lineAt(parents.length)}}`)
  }
  const gap = text.slice(parent.offset + 1, entries[0].offset)
  // Package managers keep dependencies in order, and would move the entry on their next run.
  const next = /ependencies$/.test(parents[0]) ? keys.findIndex((it) => it.localeCompare(key, 'en') > 0) : -1
  if (next !== -1) return splice(text, entries[next].offset, entries[next].offset, `${entry},${gap}`)
  const end = endOf(entries[entries.length - 1])
  return splice(text, end, end, `,${gap}${entry}`)
}

/** @type {(text: string, edit: Edit) => string} Only the top-level section that holds the entry is written anew. */
function editYaml(text, { path, value }) {
  const { contents } = yaml.parseDocument(text)
  const sections = yaml.isMap(contents) ? /** @type {yaml.Pair<any, any>[]} */ (contents.items) : []
  const section = sections.find(({ key }) => key.value === path[0])
  const isOneLine = yaml.isMap(contents) && contents.flow
  const endOfLine = (/** @type {number} */ offset) => text.indexOf('\n', offset - 1) + 1 || text.length
  const [start, end] =
    section && !isOneLine
      ? [section.key.range[0], endOfLine(section.value.range[2])]
      : [isOneLine ? 0 : text.length, text.length]
  const old = text.slice(start, end)
  /** @type {yaml.Document} */
  const document = yaml.parseDocument(old.replace(/\r\n/g, '\n'))
  if (value === undefined) document.deleteIn(path)
  else if (path.length > 1 && !yaml.isMap(document.get(path[0]))) {
    document.set(path[0], document.createNode({ [path[1]]: value }))
  } else document.setIn(path, value)

  const indent = (old + text).match(/^ +(?=\S)/m)?.[0].length ?? 2
  const isEmpty = Object.keys(document.toJS() ?? {}).length === 0
  const written = isEmpty ? '' : document.toString({ indent, lineWidth: 0, singleQuote: !text.includes('"') })
  const lineBreak = start > 0 && text[start - 1] !== '\n' ? '\n' : ''
  return splice(text, start, end, withLineEndingsOf(text, lineBreak + written))
}

/** @type {(file: string, text: string | undefined, edits: Edit[]) => string} */
function editText(file, text = '', edits) {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : ''
  return mark + edits.reduce(isYaml(file) ? editYaml : editJson, text.slice(mark.length))
}

module.exports = { editText, indentOf, withLineEndingsOf }
