// Shows the warnings of `check`: at the end of a build, or in the dev server's terminal and overlay.
const fs = require('fs')
const path = require('path')
const { Warnings } = require('../warnings.js')

const OVERLAY = 'virtual:vuepeg/overlay'
/** A page asks for its modules in quick succession, and they are checked together. */
const PAUSE_MS = 100

class ViteWarnings {
  /** @type {Set<string>} */
  files = new Set()
  /** @type {import('../../api/types').CompilerOptions} */
  compilerOptions = {}
  /** @type {Set<string>} The warnings that the terminal has shown, and that still apply. */
  printed = new Set()
  /** @type {any} */
  server
  /** @type {NodeJS.Timeout | undefined} */
  timer
  warnings = new Warnings('')
  hasOverlay = false

  /** @param {any} config */
  start({ root, command, server: { hmr } }) {
    this.warnings = new Warnings(root)
    this.hasOverlay = command === 'serve' && hmr !== false && hmr?.overlay !== false
  }

  /**
   * @param {string} file
   * @param {import('../../stand-ins/listeners').Compilation | undefined} compilation
   */
  noteModule(file, compilation) {
    this.files.add(file)
    if (compilation) this.compilerOptions = { ...compilation.compilerOptions, bindings: undefined }
    this.schedule()
  }

  /**
   * Code for the end of a component's module. A page that a back end serves has no HTML of Vite's to put it in.
   * @type {(file: string, transformOptions: any) => string}
   */
  overlayCode(file, transformOptions) {
    if (!this.hasOverlay || transformOptions?.ssr) return ''
    const call = `__vuepeg_watch(${JSON.stringify(file)}, import.meta.hot)`
    return `\nimport __vuepeg_watch from ${JSON.stringify(OVERLAY)};\n${call}`
  }

  /** @param {Iterable<string>} files */
  find(files) {
    return [...files].flatMap((file) => this.warnings.of(file, this.compilerOptions).map((text) => ({ file, text })))
  }

  schedule() {
    if (!this.server) return
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.show(), PAUSE_MS).unref()
  }

  show() {
    const warnings = this.find(this.files)
    const messages = warnings.map(({ text }) => text)
    for (const message of messages.filter((it) => !this.printed.has(it))) {
      this.server.config.logger.warn(`warning: ${message}\n`, { timestamp: true })
    }
    this.printed = new Set(messages)
    this.server.ws.send({ type: 'custom', event: 'vuepeg:warnings', data: { warnings } })
  }

  hooks() {
    const self = this
    return {
      /** @param {string} id */
      resolveId: (id) => (id === OVERLAY ? `\0${OVERLAY}` : undefined),
      /** @param {string} id */
      load: (id) => (id === `\0${OVERLAY}` ? fs.readFileSync(path.join(__dirname, 'overlay.mjs'), 'utf8') : undefined),
      /** @param {any} server */
      configureServer(server) {
        self.server = server
        server.ws.on('vuepeg:ready', () => self.schedule())
        server.watcher.on('all', (/** @type {string} */ _, /** @type {string} */ file) => {
          self.warnings.changed(file.split(path.sep).join('/'))
          self.schedule()
        })
      },
      /** @param {string} file */
      watchChange: (file) => self.server ?? self.warnings.changed(file),
      /** @this {any} */
      buildEnd() {
        if (self.server) return
        const built = new Set(Array.from(this.getModuleIds(), (/** @type {string} */ id) => id.split('?')[0]))
        for (const { text } of self.find([...self.files].filter((file) => built.has(file)))) this.warn(text)
      },
    }
  }
}

module.exports = { ViteWarnings }
