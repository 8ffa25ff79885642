// `vuepeg setup`. Each action loads all that it needs at its start, before an install can replace this package.
const { listed, parseArguments, say } = require('../project/terminal.js')

const HELP = `Switch a project's build tools to vuepeg, or back

Usage: vuepeg setup [OPTIONS]

Options:
      --dry-run        Show the edit, and change nothing
      --undo           Go back to Vue's compiler
      --after-install  Exit with 1 if a tool is back on Vue's compiler. The project's install script runs this
  -h, --help           Print help

It edits package.json, installs, clears the tools' caches, and checks that each tool loads vuepeg.

Exit status: 0 when all is well, 2 when a step fails. The project is then left as it was.`

/** @type {(args: string[]) => Promise<number>} Gives the exit status. */
async function run(args) {
  const flags = parseArguments('setup', args, { '--dry-run': Boolean, '--undo': Boolean, '--after-install': Boolean })
  if (flags['--help']) say(HELP)
  else if (flags._.length > 0) throw new Error(`\`setup\` takes no "${flags._[0]}". Run it in the project's folder.`)
  else if (flags['--after-install']) return require('./after-install.js').afterInstall(process.cwd())
  else {
    const act = flags['--undo'] ? require('./undo.js').undo : require('./switch.js').switchOver
    const project = require('./open-project.js').openProject(process.cwd(), { needsPackages: !flags['--undo'] })
    const { manager, apps } = project
    const tools = apps.flatMap(({ own, tools }) => tools.map(({ installed }) => installed).filter((it) => it !== own))
    const found = [manager, ...apps.map(({ vue }) => vue), ...tools].map(({ name, version }) => `${name} ${version}`)
    say(`Found ${listed([...new Set(found)])}.`)
    await act(project, Boolean(flags['--dry-run']))
  }
  return 0
}

module.exports = { run }
