// Changes a project's files and installs, or else leaves it as it was.
const fs = require('fs')
const path = require('path')
const { giveTo } = require('../../engine/owner.js')
const { manifestIn, readBytes, readText } = require('../../workspace/files.js')
const { pnpmSettingsIn } = require('../../workspace/packages.js')
const { expectSuccess, start } = require('../project/programs.js')
const { listed, say } = require('../project/terminal.js')
const { LOCK_FORMATS, readLock } = require('./locks/index.js')
const { commandsOf } = require('./manager.js')
const { ownFolder } = require('./vuepeg-folder.js')
const { ownerOf, write } = require('./write-files.js')

/** @typedef {import('./open-project').Project} Project */

/** @type {NodeJS.Signals[]} */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

class Transaction {
  /** @param {Project} project */
  constructor({ root, packages, manager }) {
    this.root = root
    this.manager = manager
    this.commands = commandsOf(manager)
    this.format = LOCK_FORMATS[manager.lockFormat]
    this.manifests = [...packages.map(manifestIn), pnpmSettingsIn(root)]
    /** @type {Map<string, { bytes?: Buffer, owner: import('../../engine/owner').Owner }>} */
    this.originals = new Map()
    for (const file of [manager.lockFile, ...this.manifests]) this.remember(file)
    /** @type {string[]} For every command. */
    this.flags = []
    this.hasInstalled = false
    /** @type {Buffer | undefined} A lock file of what was installed, for a project that keeps none. */
    this.temporaryLock = undefined
    /** @type {ReturnType<typeof start> | undefined} */
    this.running = undefined
    /** @type {NodeJS.Signals | undefined} */
    this.signal = undefined
  }

  /** @param {string} file */
  remember(file) {
    if (!this.originals.has(file)) this.originals.set(file, { bytes: readBytes(file), owner: ownerOf(file) })
  }

  /** @param {import('./write-files').Files} files */
  write(files) {
    for (const file of files.keys()) this.remember(file)
    write(files)
    const folder = ownFolder(this.root)
    if (fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder)
  }

  /** @param {NodeJS.Signals} signal */
  interrupt(signal) {
    this.signal = signal
    this.running?.stop(signal)
  }

  /** Node runs a signal's handler only from the event loop, so this yields to it first. */
  async expectNoSignal() {
    for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setImmediate(resolve))
    if (this.signal) throw new Error(`This was stopped by ${this.signal}.`)
  }

  /** @param {string[]} line */
  async attempt(line) {
    await this.expectNoSignal()
    const manifests = new Map(this.manifests.map((file) => [file, readBytes(file)]))
    this.running = start(line, { cwd: this.root })
    const exit = await this.running.exited
    // A package manager may have laid out a manifest in its own way, or have taken a file for its user.
    write(manifests)
    for (const [file, { owner }] of this.originals) if (fs.existsSync(file)) giveTo(file, owner)
    await this.expectNoSignal()
    return exit
  }

  /** @type {(command: string[], flags?: string[]) => Promise<void>} */
  async run(command, flags = []) {
    const line = [...command, ...flags, ...this.flags]
    if (command === this.commands.install || command === this.commands.frozen) {
      this.hasInstalled = true
      say(`Running \`${line.join(' ')}\`.`)
    }
    expectSuccess(line, await this.attempt(line))
  }

  /** Many Vue 2 projects install with npm only if the ranges of peer dependencies are ignored. */
  async hasPeerConflict() {
    if (this.manager.name !== 'npm') return false
    const { stderr } = await this.attempt([...this.commands.resolve, '--dry-run', '--loglevel=error'])
    return /code ERESOLVE/.test(stderr)
  }

  /** `--legacy-peer-deps` also drops peers from the lock file, so it is used only where npm fails without it. */
  async allowPeerConflict() {
    this.flags = (await this.hasPeerConflict()) ? ['--legacy-peer-deps'] : []
  }

  readLock() {
    return readLock(this.manager)
  }

  /** @param {import('./locks/index').Entries} entries */
  writeLock(entries) {
    const text = readText(this.manager.lockFile)
    if (text) this.write(new Map([[this.manager.lockFile, this.format.write(text, entries)]]))
  }

  /** Without a lock file of today's format, npm keeps whatever is installed and fits. So the project gets one. */
  async lockWhatIsInstalled() {
    if (this.manager.name !== 'npm') return
    if (!this.manager.keepsLock) this.write(new Map([[this.manager.lockFile, undefined]]))
    if (this.readLock().size > 0) return
    await this.allowPeerConflict()
    await this.resolve()
    this.temporaryLock = readBytes(this.manager.lockFile)
  }

  /** @param {string[]} [flags] */
  async resolve(flags) {
    // npm's list of what is installed would tell of packages that it has only resolved.
    const list = path.join(this.root, 'node_modules/.package-lock.json')
    const before = fs.existsSync(list) && { bytes: fs.readFileSync(list), ...fs.statSync(list) }
    try {
      await this.run(this.commands.resolve, flags)
    } finally {
      write(new Map([[list, before ? before.bytes : undefined]]))
      if (before) fs.utimesSync(list, before.atimeMs / 1000, before.mtimeMs / 1000)
    }
  }

  /** Installs what is resolved, and throws unless a frozen install would succeed too. */
  async install() {
    const { install, resolve, frozen } = this.commands
    if (frozen) return this.run(frozen)
    if (resolve === install) return

    // `npm ci` likewise resolves, and then compares the versions with the lock file's.
    await this.run(install)
    const [bytes, locked] = [readBytes(this.manager.lockFile), this.readLock()]
    await this.resolve()
    const moved = [...this.readLock()].filter(([place, { version }]) => locked.get(place)?.version !== version)
    const places = moved.map(([place]) => place)
    if (places.length > 0) throw new Error(`\`npm ci\` would refuse the lock file, for ${listed(places)}.`)
    this.write(new Map([[this.manager.lockFile, bytes]]))
  }

  /** @returns {Promise<string>} What to tell the user. */
  async rollBack() {
    const originals = new Map([...this.originals].map(([file, { bytes }]) => [file, bytes]))
    const { name, lockFile } = this.manager
    this.signal = undefined
    if (this.hasInstalled) say('Taking the change back.')
    this.write(originals)
    try {
      if (this.temporaryLock) this.write(new Map([[lockFile, this.temporaryLock]]))
      if (this.hasInstalled) await this.allowPeerConflict().then(() => this.run(this.commands.install))
      return 'The project is as it was.'
    } catch {
      return `The project's files are as they were. Run \`${name} install\` to make sure that its packages are too.`
    } finally {
      this.write(originals)
    }
  }
}

/**
 * A signal stops the package manager, and this process lives on to take the change back.
 * @type {<Result>(project: Project, change: (transaction: Transaction) => Promise<Result>) => Promise<Result>}
 */
async function transact(project, change) {
  const transaction = new Transaction(project)
  const { keepsLock, lockFile } = project.manager
  const interrupt = (/** @type {NodeJS.Signals} */ signal) => transaction.interrupt(signal)
  for (const signal of SIGNALS) process.on(signal, interrupt)
  try {
    await transaction.lockWhatIsInstalled()
    const result = await change(transaction)
    await transaction.expectNoSignal()
    if (!keepsLock) transaction.write(new Map([[lockFile, transaction.originals.get(lockFile)?.bytes]]))
    return result
  } catch (error) {
    throw new Error(`${error.message}\n${await transaction.rollBack()}`)
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt)
  }
}

module.exports = { Transaction, transact }
