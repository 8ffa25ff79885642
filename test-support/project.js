// A real project in a temporary folder: installed on the reference, then switched to vuepeg with the README's commands.
const assert = require('node:assert/strict')
const { execFileSync, spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { setTimeout: delay } = require('node:timers/promises')
const { stripVTControlCharacters } = require('node:util')
const { create } = require('../examples/create')
const { shared } = require('./shared')
const { tarball } = require('./tarball')

// tests/run.js sets this variable, and the benchmarks don't.
const PRELOADS = ['spy.js', ...(process.env.VUEPEG_TEST_UNTIMED ? ['optimize-later.js'] : [])]
  .map((name) => `--require ${JSON.stringify(path.join(__dirname, name))}`)
  .join(' ')
const PATIENCE_MS = 8 * 60_000
// What `npm test` and node:test tell their children is not for a project of its own.
const NOT_INHERITED = /^(NODE_ENV|VUE_ENV|NODE_TEST_CONTEXT|npm_config_local_prefix)$/
const OWN_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name))),
  // Each of these would otherwise have an install wait for the registry.
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
}

/** Several test files install these examples. For the others, a copy would only add to the one install. */
const INSTALLED_OFTEN = ['jest', 'jest26', 'nuxt', 'rspack', 'vite', 'vue-cli', 'vue-cli4', 'webpack']

const installedExample = (name) =>
  shared(`example-${name}`, (folder) => {
    create(name, folder)
    execFileSync('npm', ['ci', '--loglevel=error'], { cwd: folder, env: { ...OWN_ENV, CI: 'true' } })
  })

class Project {
  // Outside the checkout, so that nothing resolves to the reference in our own node_modules.
  directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-project-')))
  /** What the reference made of each template, in all commands so far. */
  #referenceCode = new Map()
  #example

  /** One of the set-ups in examples/, not yet installed. */
  static example(name) {
    const project = new Project()
    create(name, project.directory)
    project.#example = { name, lock: project.read('package-lock.json') }
    return project
  }

  path(...parts) {
    return path.join(this.directory, ...parts)
  }

  has(file) {
    return fs.existsSync(this.path(file))
  }

  read(file) {
    return fs.readFileSync(this.path(file), 'utf8')
  }

  write(file, text) {
    fs.mkdirSync(path.dirname(this.path(file)), { recursive: true })
    fs.writeFileSync(this.path(file), text)
  }

  remove(file = '.') {
    fs.rmSync(this.path(file), { recursive: true, force: true })
  }

  /** Runs `action` while `file` has `to` in place of `from`. */
  async withEdit(file, from, to, action) {
    const before = this.read(file)
    assert.ok(before.includes(from), `${file} has no ${from}`)
    this.write(
      file,
      before.replace(from, () => to),
    )
    try {
      return await action()
    } finally {
      this.write(file, before)
    }
  }

  withCompilerOptions(options, action) {
    return this.withEdit('compiler-options.json', '{}', JSON.stringify(options), action)
  }

  /** The project's own `.vue` files, under these folders. */
  components(...folders) {
    const inside = (folder) => fs.readdirSync(this.path(folder), { recursive: true }).map((name) => `${folder}/${name}`)
    return folders.flatMap(inside).filter((name) => name.endsWith('.vue'))
  }

  /** Installs the packages of the lock file. An example that still has its own lock file may get a copy of them. */
  install() {
    const { name, lock } = this.#example ?? {}
    const isShared = INSTALLED_OFTEN.includes(name) && this.read('package-lock.json') === lock
    if (!isShared || process.platform === 'win32') return this.run('npm ci --loglevel=error')
    return this.run(`cp -a "${installedExample(name)}/node_modules" .`)
  }

  /** Puts vuepeg's tarball in the project, and gives its name. */
  addTarball() {
    const file = tarball()
    fs.cpSync(file, this.path(path.basename(file)))
    return path.basename(file)
  }

  async migrate(env) {
    await this.run(`npm install -D ./${this.addTarball()} --loglevel=error`, env)
    await this.run('npx --no vuepeg setup', env)
  }

  /** Installs what package.json now asks for. */
  update(how = 'run') {
    return this[how]('npm install --loglevel=error')
  }

  /** Starts a shell command with the project's programs on PATH, and records who compiles templates in it. */
  start(command, env = {}) {
    const log = this.path(`.compiled-${process.hrtime.bigint()}`)
    fs.writeFileSync(log, '')
    const child = spawn(command, {
      shell: true,
      detached: true,
      cwd: this.directory,
      env: {
        ...OWN_ENV,
        PATH: this.path('node_modules/.bin') + path.delimiter + process.env.PATH,
        SPY_LOG: log,
        // jest and the package managers are stricter in CI, and a test must go the same way on every machine.
        CI: 'true',
        // webpack-cli 3 would otherwise load modules past the spy.
        DISABLE_V8_COMPILE_CACHE: '1',
        ...env,
        NODE_OPTIONS: `${PRELOADS} ${env.NODE_OPTIONS ?? ''}`,
      },
    })
    let text = ''
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (data) => (text += data))
    const isRunning = () => child.exitCode === null && child.signalCode === null
    const kill = () => isRunning() && process.kill(-child.pid)
    const deadline = setTimeout(kill, PATIENCE_MS)
    const closed = once(child, 'close').finally(() => clearTimeout(deadline))
    const report = () => {
      const entries = fs.readFileSync(log, 'utf8').split('\n').filter(Boolean).map(JSON.parse)
      const [byVuepeg, byReference] = ['vuepeg', 'reference'].map((who) => entries.filter(({ by }) => by === who))
      assert.equal(byVuepeg.length + byReference.length, entries.length, 'the spy missed a compiler')
      for (const { name, input, code } of byReference) this.#referenceCode.set(name + input, code)
      for (const entry of byVuepeg) {
        entry.file &&= path.relative(this.directory, entry.file)
        entry.expected = this.#referenceCode.get(entry.name + entry.input)
      }
      return { output: stripVTControlCharacters(text), byVuepeg, byReference }
    }
    return {
      report,
      finished: closed.then(([status]) => ({ status, ...report() })),
      /** Resolves to the first match of `pattern` in the output. */
      printed: (pattern) =>
        new Promise((resolve, reject) => {
          const look = () => {
            const match = stripVTControlCharacters(text).match(pattern)
            if (match) resolve(match)
          }
          for (const stream of [child.stdout, child.stderr]) stream.on('data', look)
          closed.then(() => reject(new Error(`\`${command}\` ended without printing ${pattern}:\n${text}`)))
          look()
        }),
      /** Resolves to the page at `url`, once the command serves it. */
      async served(url) {
        while (isRunning()) {
          const response = await fetch(url).catch(() => null)
          if (response?.ok) return response.text()
          await delay(200)
        }
        throw new Error(`\`${command}\` ended without serving ${url}:\n${text}`)
      },
      stop() {
        kill()
        return closed
      },
    }
  }

  /** Runs a command that must succeed. */
  async run(command, env) {
    const result = await this.start(command, env).finished
    assert.equal(result.status, 0, `\`${command}\` failed:\n${result.output}`)
    return result
  }

  /** Runs a command that must fail. */
  async fail(command, env) {
    const result = await this.start(command, env).finished
    assert.notEqual(result.status, 0, `\`${command}\` succeeded:\n${result.output}`)
    return result
  }
}

module.exports = { OWN_ENV, Project }
