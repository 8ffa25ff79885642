// Files and terminals, for the command and `check` on WebAssembly. crates/cli/src/system/hosted.rs is the other end.
// Paths are bytes, since a name on Linux need not be UTF-8.
const fs = require('fs')
const path = require('path')
const { isatty } = require('tty')
const { giveTo } = require('./owner.js')

const isWindows = process.platform === 'win32'

/** @type {(path: Buffer) => Buffer | string} Rust splits paths at `/` alone there. */
const forRust = (path) => (isWindows ? String(path).replace(/\\/g, '/') : path)

/** @type {(found: fs.Stats | fs.Dirent) => string} */
const kind = (found) => (found.isFile() ? 'f' : found.isDirectory() ? 'd' : found.isSymbolicLink() ? 'l' : '?')

/** @type {(file: Buffer, name: Buffer | string) => Buffer} */
const beside = (file, name) => Buffer.concat([file.subarray(0, file.lastIndexOf('/') + 1), Buffer.from(name)])

/** @type {<T>(work: () => T) => T} Retries `work` on a pipe that another program has made non-blocking. */
function untilReady(work) {
  for (;;) {
    try {
      return work()
    } catch (error) {
      if (error.code !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2)
    }
  }
}

/** @type {(descriptor: number, bytes: Buffer) => void} */
function writeAll(descriptor, bytes) {
  for (let done = 0; done < bytes.length; ) done += untilReady(() => fs.writeSync(descriptor, bytes, done))
}

/** @type {(descriptor: Buffer, most: Buffer) => Buffer | undefined} */
function read(descriptor, most) {
  const bytes = Buffer.allocUnsafe(Math.min(Number(most), 1 << 20))
  try {
    return bytes.subarray(0, untilReady(() => fs.readSync(Number(descriptor), bytes, 0, bytes.length, null)))
  } catch (error) {
    // That is how a pipe ends on Windows.
    if (error.code !== 'EOF') throw error
  }
}

/** @type {(target: Buffer, bytes: Buffer) => Buffer} Gives the path of a new file with the target's owner and mode. */
function writeBeside(target, bytes) {
  const file = beside(target, `.tmp${Math.random().toString(36).slice(2)}`)
  const descriptor = fs.openSync(file, 'wx')
  try {
    writeAll(descriptor, bytes)
    if (fs.existsSync(target)) {
      const old = fs.statSync(target)
      // The owner comes first, since a change of owner clears some permissions.
      giveTo(file, old)
      fs.fchmodSync(descriptor, old.mode)
    }
    return file
  } catch (error) {
    fs.unlinkSync(file)
    throw error
  } finally {
    fs.closeSync(descriptor)
  }
}

/** @type {(descriptor: Buffer) => boolean} By the rules that the addon's library has. */
function hasColour(descriptor) {
  const { CLICOLOR, CLICOLOR_FORCE = '0', NO_COLOR, TERM = isWindows ? '' : 'dumb' } = process.env
  if (CLICOLOR_FORCE !== '0') return true
  return isatty(Number(descriptor)) && NO_COLOR === undefined && TERM !== 'dumb' && CLICOLOR !== '0'
}

/** @type {Record<string, (...parts: Buffer[]) => unknown>} */
const SERVICES = {
  givenPath: forRust,
  ignoresCase: () => isWindows || process.platform === 'darwin',
  kindOf(file) {
    // Most of the paths that an import may mean don't exist, and making an error takes long.
    const found = fs.statSync(file, { throwIfNoEntry: false })
    return found && kind(found)
  },
  entries(folder) {
    const entries = fs.readdirSync(folder, { withFileTypes: true, encoding: /** @type {any} */ ('buffer') })
    return Buffer.concat(entries.flatMap((entry) => [`\0${kind(entry)}`, entry.name].map((it) => Buffer.from(it))))
  },
  followLink(link) {
    const target = fs.readlinkSync(link, 'buffer')
    return forRust(path.isAbsolute(String(target)) ? target : beside(link, target))
  },
  canonicalize: (file) => forRust(fs.realpathSync.native(file, 'buffer')),
  createFolder: (folder) => fs.mkdirSync(folder),
  removeFile: (file) => fs.unlinkSync(file),
  rename: (from, to) => fs.renameSync(from, to),
  openToRead: (file) => fs.openSync(file, 'r'),
  openToWrite: (file) => fs.openSync(file, fs.constants.O_WRONLY),
  read,
  write: (descriptor, bytes) => writeAll(Number(descriptor), bytes),
  writeBeside,
  // Standard input may be named twice.
  close: (descriptor) => Number(descriptor) > 2 && fs.closeSync(Number(descriptor)),
  isTerminal: (descriptor) => isatty(Number(descriptor)),
  hasColour,
  now: () => Math.round(process.uptime() * 1000),
}

/** @type {(error: NodeJS.ErrnoException) => string} Rust names the file, so "EIO: i/o error, open 'a'" is cut short. */
const reasonOf = ({ code, message }) => (code === 'EPIPE' ? code : message.replace(/^E[A-Z]+: ([^,]+),.*/s, '$1'))

/** @type {(name: string) => import('./types').Service} */
const findService =
  (name) =>
  (...parts) => {
    try {
      return SERVICES[name](.../** @type {Buffer[]} */ (parts))
    } catch (error) {
      throw new Error(reasonOf(error))
    }
  }

module.exports = { findService }
