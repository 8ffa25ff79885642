// Edits to a project's manifests that are not written yet.
const fs = require('fs')
const { join } = require('path')
const { isDeepStrictEqual } = require('util')
const { parseDocument, readExactText } = require('../../workspace/documents.js')
const { manifestIn } = require('../../workspace/files.js')
const { editText } = require('./edit-text.js')
const { portablePath, textWithout, valueAt } = require('./record.js')

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies']

class Draft {
  /** @param {import('./record').SetupRecord} [earlier] Its edits go first, so that a second run adds none. */
  constructor(earlier) {
    /** @type {Map<string, import('./record').EditedFile>} */
    this.files = new Map()
    for (const [file, edited] of earlier?.files ?? []) {
      this.files.set(file, { before: textWithout(file, edited), edits: [] })
    }
  }

  /** @type {(file: string) => string | undefined} */
  before(file) {
    return this.files.has(file) ? this.files.get(file)?.before : readExactText(file)
  }

  /** @type {(file: string) => string | undefined} */
  text(file) {
    const edits = this.files.get(file)?.edits ?? []
    return edits.length > 0 ? editText(file, this.before(file), edits) : this.before(file)
  }

  /** @type {(file: string, path: string[]) => any} */
  get(file, path) {
    return valueAt(parseDocument(file, this.text(file)), path)
  }

  /** @type {(file: string, path: string[], value: unknown) => void} */
  set(file, path, value) {
    if (isDeepStrictEqual(this.get(file, path), value)) return
    const others = this.files.get(file)?.edits.filter((edit) => !isDeepStrictEqual(edit.path, path)) ?? []
    this.files.set(file, { before: this.before(file), edits: [...others, { path, value }] })
  }

  /**
   * Also removes each parent object that becomes empty, but for the outermost `kept` of them.
   * @type {(file: string, path: string[], kept?: number) => void}
   */
  remove(file, path, kept = 0) {
    const parent = path.slice(0, -1)
    const isLast = parent.length > kept && Object.keys(this.get(file, parent)).length === 1
    if (isLast) this.remove(file, parent, kept)
    else this.set(file, path, undefined)
  }

  /** Makes the edits so far a part of the original text, so that `--undo` keeps them. */
  settle() {
    for (const file of this.files.keys()) this.files.set(file, { before: this.text(file) || undefined, edits: [] })
  }

  texts() {
    return new Map([...this.files.keys()].map((file) => [file, this.text(file)]))
  }

  edited() {
    return new Map([...this.files].filter(([, { edits }]) => edits.length > 0))
  }

  /** @type {(folder: string, name: string) => { section: string, spec: string }[]} Where a package asks for `name`. */
  declarations(folder, name) {
    const manifest = this.get(manifestIn(folder), [])
    return SECTIONS.map((section) => ({ section, spec: manifest[section]?.[name] })).filter(({ spec }) => spec != null)
  }

  /** @type {(folder: string) => boolean} Many apps lack `private`, so this also looks for signs of publishing. */
  isPublished(folder) {
    const { private: isPrivate, files, publishConfig, scripts = {} } = this.get(manifestIn(folder), [])
    const hasScript = Object.keys(scripts).some((name) => /^(prepublish|prepack)/.test(name))
    return !isPrivate && Boolean(files || publishConfig || hasScript || fs.existsSync(join(folder, '.npmignore')))
  }

  /**
   * Sets a dependency in the sections that have it, or else in `devDependencies`. A published package always gets the
   * latter, since its users have no .vuepeg folder.
   * @type {(folder: string, name: string, spec: string) => void}
   */
  depend(folder, name, spec) {
    const sections = this.isPublished(folder) ? [] : this.declarations(folder, name).map(({ section }) => section)
    for (const section of sections.length > 0 ? sections : ['devDependencies']) {
      this.set(manifestIn(folder), [section, name], spec)
    }
  }
}

/** @type {(folder: string, tarball: string) => string} How the package in `folder` asks for a tarball. */
const specOf = (folder, tarball) => `file:${portablePath(folder, tarball)}`

module.exports = { Draft, specOf }
