#!/usr/bin/env node
/** The commands that work on a project's packages. Rust has the others. */
const IN_JAVASCRIPT = new Map([
  ['setup', './commands/setup/command.js'],
  ['verify', './commands/verify/command.js'],
])

const given = process.argv.slice(2)
const args = given[0] === 'help' && IN_JAVASCRIPT.has(given[1]) ? [given[1], '--help'] : given
const file = IN_JAVASCRIPT.get(args[0])

async function main() {
  process.exitCode = file ? await require(file).run(args.slice(1)) : require('./engine/bindings.js').runCommand(args)
}

main().catch((error) => {
  console.error(require('./api/printable.js').printableLines(`error: ${error.message}`))
  process.exitCode = 2
})
