// Installs Chromium, unless there is one.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const { findChromium } = require('../../test-support/browser')
const { ROOT } = require('./command')

const mayUseApt = process.getuid?.() === 0 && fs.existsSync('/etc/debian_version')
const [program, ...args] = mayUseApt
  ? ['sh', '-c', 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium']
  : [process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium']
if (!findChromium()) process.exitCode = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1
