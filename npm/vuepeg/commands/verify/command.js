// `vuepeg verify`.
const { shown } = require('../../workspace/files.js')
const { findWorkspace, isSwitched } = require('../../workspace/packages.js')
const { appOf, findComponents } = require('../project/components.js')
const { Installation } = require('../project/installed.js')
const { modesOf } = require('../project/templates.js')
const { parseArguments, say } = require('../project/terminal.js')
const { compilerOf, describeTool, findApps } = require('../project/tools.js')
const { compareComponent } = require('./compare.js')
const { FORMATS, isSwitchUndone, showProgress } = require('./report.js')
const { expectWorkingReference } = require('./sanity-check.js')
const { loadSides } = require('./sides.js')

/** @typedef {import('./report').Component} Component */

const HELP = `Compare vuepeg's code for a project's components with Vue's

Usage: vuepeg verify [OPTIONS] [PATH]...

Arguments:
  [PATH]...  .vue files, or folders of them [default: .]

Options:
      --format <FORMAT>  human or json [default: human]
  -h, --help             Print help

Exit status: 0 when all is well, 1 when a component differs for no known reason or a tool has gone back to Vue's
compiler, 2 for a wrong call or a component that can't be compared.`

/** @type {(app: import('../project/tools').App, root: string) => import('./compare').Context} */
function contextOf(app, root) {
  const { version } = app.vue
  // Vue's packages decide as they load whether to have their checks.
  process.env.NODE_ENV = 'development'
  const sides = loadSides(app, root, () => showProgress(`Fetching the compiler of Vue ${version}`))
  const modes = modesOf(app)
  expectWorkingReference(sides, modes)
  return { sides, modes, version }
}

/** @type {(file: string, context: import('./compare').Context) => Component} */
function verifyComponent(file, context) {
  try {
    const { reasons, difference } = compareComponent(file, context)
    const result = difference ? 'different' : reasons.length > 0 ? 'on-purpose' : 'same'
    return { file: shown(file), result, reasons, difference }
  } catch (error) {
    return { file: shown(file), result: 'not-compared', reasons: [error.message] }
  }
}

/** @type {(paths: string[]) => import('./report').Report} */
function verify(paths) {
  const workspace = findWorkspace(process.cwd())
  const installation = new Installation(workspace)
  const apps = findApps(installation)
  const jobs = findComponents(paths).flatMap((file) => {
    const app = appOf(file, apps, installation)
    return app ? { file, app } : []
  })
  if (jobs.length === 0) throw new Error('These components are all in packages on Vue 3.')
  const contexts = new Map()
  const components = jobs.map(({ file, app }, index) => {
    if (!contexts.has(app)) contexts.set(app, contextOf(app, workspace.root))
    showProgress(`Comparing ${index + 1} of ${jobs.length}`)
    return verifyComponent(file, contexts.get(app))
  })

  const count = (/** @type {Component['result']} */ wanted) => components.filter((it) => it.result === wanted).length
  const [same, onPurpose, different] = [count('same'), count('on-purpose'), count('different')]
  const tools = apps.flatMap((app) =>
    app.tools.map((tool) => {
      const { name, version } = tool.installed
      const [compiler, description] = [compilerOf(tool), describeTool(app, tool)]
      return { package: shown(app.own.folder), name, version, compiler, description }
    }),
  )
  const counts = { same, onPurpose, different, notCompared: count('not-compared') }
  return { components, counts, switched: isSwitched(workspace.root), tools }
}

/** @type {(args: string[]) => number} Gives the exit status. */
function run(args) {
  const flags = parseArguments('verify', args, { '--format': String })
  if (flags['--help']) {
    say(HELP)
    return 0
  }
  const print = FORMATS.get(flags['--format'] ?? 'human')
  if (!print) throw new Error(`--format takes human or json, not "${flags['--format']}".`)

  // Vue's compiler writes some of its warnings straight to the console.
  const { warn, error } = console
  Object.assign(console, { warn() {}, error() {} })
  let report
  try {
    report = verify(flags._.length > 0 ? flags._ : ['.'])
  } finally {
    Object.assign(console, { warn, error })
    showProgress('')
  }
  print(report)
  if (report.counts.notCompared > 0) return 2
  return report.counts.different > 0 || isSwitchUndone(report) ? 1 : 0
}

module.exports = { run }
