// The edits to package.json come out of docs/migrating.md, so what the tests try is what users read.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')

const GUIDE = fs.readFileSync(path.join(__dirname, '../../../docs/migrating.md'), 'utf8')

/** `manifest` with the first JSON block under a heading, such as "npm, Vue 2.7", merged into it. */
function documentedEdit(manifest, heading) {
  const block = GUIDE.split(`### ${heading}\n`)[1]?.match(/```json\n(.*?)```/s)
  assert.ok(block, `docs/migrating.md has no edit under "${heading}"`)
  const fields = Object.entries(JSON.parse(block[1])).map(([name, added]) => [name, { ...manifest[name], ...added }])
  return { ...manifest, ...Object.fromEntries(fields) }
}

module.exports = { documentedEdit }
