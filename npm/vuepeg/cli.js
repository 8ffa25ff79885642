#!/usr/bin/env node
process.exitCode = require('./addon').runCommand(process.argv.slice(2))
