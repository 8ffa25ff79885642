// Runs one request on a thread with a large stack, and waits for it. WebAssembly shares JavaScript's stack of under
// 1 MB, which some templates within the limits need many times over. This file is that thread's program too.
const threads = require('worker_threads')

/** @typedef {import('./types').Request} Request */

const STACK_MB = 256
/** A thread that can't start has no way to say so. */
const START_MS = 30_000

/** One end of a channel whose messages are waited for, with no event loop. */
class BlockingPort {
  /**
   * @param {threads.MessagePort} port
   * @param {Int32Array} sent How many messages both ends have sent.
   */
  constructor(port, sent) {
    this.port = port
    this.sent = sent
  }

  /** @param {unknown} message */
  send(message) {
    this.port.postMessage(message)
    Atomics.add(this.sent, 0, 1)
    Atomics.notify(this.sent, 0)
  }

  /** @type {(timeout?: number) => any} */
  receive(timeout) {
    for (;;) {
      const count = Atomics.load(this.sent, 0)
      const received = threads.receiveMessageOnPort(this.port)
      if (received) return received.message
      if (Atomics.wait(this.sent, 0, count, timeout) === 'timed-out') throw new Error('vuepeg: a thread did not start')
    }
  }
}

/** @type {(compiled: WebAssembly.Module, request: Request) => string | string[] | undefined} Hooks run here. */
function onDeepStack(compiled, [name, text, options, ssr, details, hooks]) {
  // In a folder that has been deleted no thread starts, and this throws at once.
  process.cwd()
  const { port1, port2: port } = new threads.MessageChannel()
  const end = new BlockingPort(port1, new Int32Array(new SharedArrayBuffer(4)))
  const thread = new threads.Worker(__filename, {
    workerData: { compiled, request: [name, text, options, ssr, details], wanted: hooks?.[0], port, sent: end.sent },
    transferList: [port],
    resourceLimits: { stackSizeMb: STACK_MB },
    // What a project preloads may not work on a thread. `preferUnplugged` in package.json does away with Yarn's.
    execArgv: [],
    env: { ...process.env, NODE_OPTIONS: '' },
    // Otherwise Node opens the process's own, to pipe these into them.
    stdout: true,
    stderr: true,
  })
  try {
    end.receive(START_MS)
    for (;;) {
      const { question, failure, reply } = end.receive()
      if (failure) throw new Error(failure)
      if (question === undefined) return reply
      end.send(hooks?.[1](question))
    }
  } finally {
    thread.on('error', () => {}).terminate()
    port1.close()
  }
}

/** @param {any} data */
function work({ compiled, request: [name, text, options, ssr, details], wanted, port, sent }) {
  const end = new BlockingPort(port, sent)
  end.send('started')
  /** @type {import('./types').Hooks | undefined} */
  const hooks = wanted && [wanted, (question) => (end.send({ question }), end.receive())]
  try {
    const { Instance } = require('./instance.js')
    const instance = new Instance(compiled, require('./system.js').findService)
    end.send({ reply: instance.call([name, text, options, ssr, details, hooks]) })
  } catch (error) {
    end.send({ failure: error.message })
  }
}

if (require.main === module && !threads.isMainThread) work(threads.workerData)

module.exports = { onDeepStack }
