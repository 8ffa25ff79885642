// Lints the GitHub workflows.
const { spawnSync } = require('node:child_process')
const { ROOT } = require('./command')
const { install } = require('./conda')

process.exitCode = spawnSync(install('actionlint', 'actionlint', '1.7.12'), { cwd: ROOT, stdio: 'inherit' }).status ?? 1
