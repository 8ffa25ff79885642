// The plugin under ESLint 9. tests/toolchain/eslint.test.js has the other versions, in a project.
const assert = require('node:assert/strict')
const path = require('node:path')
const { test } = require('node:test')
const { Linter } = require('eslint')
const parser = require('vue-eslint-parser')
const plugin = require('vuepeg/eslint')
const { scratch } = require('../support/command')

const SCRIPT = '<script>export default { props: ["rows", "unit"] }</script>'

const WITH_THIS = { rules: { 'vuepeg/this-in-callback': 'warn' } }

function lint(t, source, extra = {}, name = 'App.vue') {
  const cwd = scratch(t)
  const config = [...plugin.configs['flat/recommended'], { languageOptions: { parser }, ...extra }]
  const [linter, filename] = [new Linter({ cwd }), path.join(cwd, name)]
  const messages = linter.verify(source, config, filename)
  const found = messages.map(({ ruleId, line, column }) => `${line}:${column} ${ruleId}`)
  return { messages, found, fixed: linter.verifyAndFix(source, config, filename).output }
}

test('errors, warnings, fixes and suggestions come at their places, after a BOM, CRLF and an emoji', (t) => {
  const template = '<p title="{{ a }}">😀 {{ unti }}\r\n<b v-for="r in rows">{{ this.unit }}</b></p>'
  const source = `\ufeff<template>\r\n${template}\r\n</template>${SCRIPT}`
  const { messages, found, fixed } = lint(t, source, WITH_THIS)
  assert.deepEqual(found, [
    '2:4 vuepeg/interpolation-in-attribute',
    '2:26 vuepeg/undefined-name',
    '3:25 vuepeg/this-in-callback',
  ])
  assert.deepEqual(messages.map(({ severity }) => severity), [2, 1, 1])
  assert.match(messages[0].message, /title="{{ name }}"/)
  assert.deepEqual(messages[1].suggestions.map(({ desc, fix }) => [desc, fix.text]), [['Write `unit`', 'unit']])
  assert.equal(fixed, source.replace('this.', ''))
})

test("rules and settings configure it, and other files don't concern it", (t) => {
  const source = `<template><div><p v-show="unit" style="display: flex">{{ other }}</p></div></template>${SCRIPT}`
  const rules = { 'vuepeg/undefined-name': 'off', 'vuepeg/server-v-show-erases-display': 'error' }
  const extra = { rules, settings: { vuepeg: { ssr: true } } }
  assert.deepEqual(lint(t, source, extra).found, ['1:19 vuepeg/server-v-show-erases-display'])
  const everywhere = { plugins: { vuepeg: plugin }, rules: plugin.configs['flat/recommended'][0].rules }
  assert.deepEqual(lint(t, 'a < b', everywhere, 'a.js').found, [])
})

test('the rule of a correction is off unless asked for, and what is not corrected is reported once', (t) => {
  const source = `<template><p @a="unit?.b"\n@c="unit ? rows.push : null"/></template>${SCRIPT}`
  assert.deepEqual(lint(t, source).found, ['2:12 vuepeg/not-corrected'])
  const { found } = lint(t, source, { rules: { 'vuepeg/handler-never-called': 'warn' } })
  assert.deepEqual(found, ['1:18 vuepeg/handler-never-called', '2:12 vuepeg/handler-never-called'])
})

test('a template in pug is checked, placed and fixed', (t) => {
  const source = `${SCRIPT}
<template lang="pug">
  //- this.unit and other are named here too
  ul.other(:title="this.unit")
    li(v-for='r in rows' v-if="r && this.unit" @click.prevnt="") {{ other }}
    // vuepeg-ignore undefined-name
    li {{ ignored }}
    li(v-model='unit')
</template>`
  const { found, fixed } = lint(t, source, WITH_THIS)
  assert.deepEqual(found, [
    '5:37 vuepeg/this-in-callback',
    '5:55 vuepeg/misspelled-modifier',
    '5:69 vuepeg/undefined-name',
    '8:8 vuepeg/model-on-plain-element',
  ])
  assert.equal(fixed, source.replace('&& this.', '&& '))
})

test('a fix that pug would put in another place is left out, and what pug refuses is reported', (t) => {
  const mixin = 'mixin cell\n  b(v-for="r in rows") {{ this.unit }}\np(:id="this.unit")\n  +cell'
  const source = `<template lang="pug">\n${mixin}\n</template>${SCRIPT}`
  const { found, fixed } = lint(t, source, WITH_THIS)
  assert.deepEqual([found.length, fixed.includes(':id="this.unit"')], [1, true])
  const [refused] = lint(t, '<template lang="pug">\np(a="\n</template>').messages
  assert.match(refused.message, /in pug, which fails on it: .*bracket/)
})
