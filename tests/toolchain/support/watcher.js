// The warnings of `check` while webpack or Rspack watches.
const assert = require('node:assert/strict')
const { setTimeout: delay } = require('node:timers/promises')
const { withPlugin } = require('../../../test-support/with-plugin')

const COMPONENT = `<template><p>{{ [total, shop, host] }}</p></template>
<script>import mixin from './mixin.js'; export default { mixins: [mixin] }</script>`
const MIXIN = 'export default { data: () => ({ total: 0 }) }'
const GLOBALS = "import Vue from 'vue'; Vue.prototype.shop = 1"

/** Each edit, and the names that the component lacks after it. The imports that it adds need no build. */
const EDITS = [
  [{ 'src/Watched.vue': COMPONENT.replace('total', 'totals').replace('<script>', "$&import 'vue'; ") }, ['totals']],
  [{ 'src/Watched.vue': COMPONENT }, []],
  [{ 'src/mixin.js': "import 'vue'; export default {}" }, ['total']],
  [{ 'src/mixin.js': MIXIN }, []],
  [{ 'src/globals.js': '' }, ['shop']],
  [{ 'src/globals.js': GLOBALS }, []],
  [{ 'src/package.json': '{}' }, ['host']],
]

/** Each rebuild of `command` must have the warnings of the files as they are then. */
async function assertWatcherWarns(project, command) {
  const files = {
    'src/Watched.vue': COMPONENT,
    'src/mixin.js': MIXIN,
    'src/globals.js': GLOBALS,
    'src/package.json': JSON.stringify({ vuepeg: { globals: ['host'] } }),
  }
  const write = (texts) => Object.entries(texts).forEach(([file, text]) => project.write(file, text))
  write(files)
  const main = "import './globals.js'\nimport Watched from './Watched.vue'\nwindow.watched = Watched"
  async function watch() {
    const watcher = project.start(command)
    /** The names that the last build misses, once a build has ended after `from` characters of output. */
    async function missedAfter(from) {
      await watcher.printed(new RegExp(`^[^]{${from}}[^]* compiled .*\\n`))
      // A watcher may build twice for one edit.
      await delay(500)
      const last = watcher.report().output.split(/ compiled .*\n/).at(-2)
      return last.match(/(?<=Watched\.vue:[^`\n]*`)\w+(?=`.*\[undefined-name\])/g) ?? []
    }
    try {
      const found = [await missedAfter(0)]
      for (const [texts] of EDITS) {
        const { length } = watcher.report().output
        write(texts)
        found.push(await missedAfter(length))
      }
      assert.deepEqual(found, [[], ...EDITS.map(([, names]) => names)])
    } finally {
      await watcher.stop()
    }
  }
  try {
    const entry = project.read('src/main.js')
    await project.withEdit('src/main.js', entry, main, () => withPlugin(project, { warnings: true }, watch))
  } finally {
    for (const file of Object.keys(files)) project.remove(file)
  }
}

module.exports = { assertWatcherWarns }
