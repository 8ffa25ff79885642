#!/usr/bin/env node
try {
  process.exitCode = require('./bindings.js').runCommand(process.argv.slice(2))
} catch (error) {
  console.error(`error: ${/** @type {Error} */ (error).message}`)
  process.exitCode = 2
}
