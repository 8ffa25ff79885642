#!/usr/bin/env node
/** The commands that work on a project's packages. Rust has the others. */
const IN_JAVASCRIPT = new Map([
  ['setup', './setup/command.js'],
  ['verify', './verify/command.js'],
])

const given = process.argv.slice(2)
const args = given[0] === 'help' && IN_JAVASCRIPT.has(given[1]) ? [given[1], '--help'] : given
const file = IN_JAVASCRIPT.get(args[0])
try {
  process.exitCode = file ? require(file).run(args.slice(1)) : require('./bindings.js').runCommand(args)
} catch (error) {
  console.error(require('./printable.js').printableLines(`error: ${/** @type {Error} */ (error).message}`))
  process.exitCode = 2
}
