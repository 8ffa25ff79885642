#!/usr/bin/env node
process.exitCode = require('./addon.js').runCommand(process.argv.slice(2))
