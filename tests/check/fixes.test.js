// For each fix: the component fails on Vue's own compiler, and after `check --fix` does what its author meant.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { scratch, vuepeg } = require('../support/command')
const { htmlOf, instanceOf } = require('./support/render')

const SCRIPT = `<script>export default {
  components: {
    XRow: { render(h) { return h('u', this.$scopedSlots.default({ n: 1 })) } },
    XField: { props: ['value'], render: (h) => h('i') },
  },
  data: () => ({ unit: 'kg', count: 0, form: { name: 'a' } }),
  methods: { add(step = 1) { this.count += step } },
}</script>`

function fixed(t, source) {
  const file = path.join(scratch(t), 'App.vue')
  fs.writeFileSync(file, source)
  assert.match(vuepeg(['check', file, '--fix']).stdout, /0 errors, 0 warnings, 0 tips\. Fixed \d/)
  return fs.readFileSync(file, 'utf8')
}

/** Calls a listener as Vue does: with no `this`. */
const fire = (listener, value) => void listener.call(null, value)
const vnodeOf = (instance) => instance.$options.render.call(instance)

const USES = {
  'a loop': ['<p><b v-for="n in 2">{{ n }}{{ this.unit }}</b></p>', htmlOf, '<p><b>1kg</b><b>2kg</b></p>'],
  'a scoped slot': ['<x-row #default="{ n }">{{ n + this.unit }}</x-row>', htmlOf, '<u>1kg</u>'],
  "a slot's fallback": ['<p><slot>{{ this?.unit.length }}{{ this.unit }}</slot></p>', htmlOf, '<p>2kg</p>'],
  'a handler': ['<p @a="this.add($event); this.count++"/>', (vm) => fire(vnodeOf(vm).data.on.a, 5) ?? vm.count, 6],
  'a function': ['<p @a="function (n) { this.add(n) }"/>', (vm) => fire(vnodeOf(vm).data.on.a, 5) ?? vm.count, 5],
  'v-model': ['<x-field v-model="this.unit"/>', (vm) => fire(vnodeOf(vm).data.model.callback, 'g') ?? vm.unit, 'g'],
  '.sync': [
    '<x-field :value.sync="this.form.name"/>',
    (vm) => fire(vnodeOf(vm).componentOptions.listeners['update:value'], 'b') ?? vm.form.name,
    'b',
  ],
}

for (const [place, [template, observe, meant]] of Object.entries(USES)) {
  test(`\`this.\` is dropped in ${place}`, async (t) => {
    t.mock.method(console, 'error', () => {})
    const source = `<template>${template}</template>${SCRIPT}`
    await assert.rejects(async () => assert.equal(await observe(instanceOf(source)), meant))
    assert.equal(await observe(instanceOf(fixed(t, source))), meant)
  })
}

test('`</script>` in a string, a template literal and a comment is escaped', async (t) => {
  t.mock.method(console, 'error', () => {})
  const source = `<template><p>{{ tags }}</p></template>
<script>
// Ends with </script>.
export default { data: () => ({ tags: '<script></script>' + \`</script>\` }) }
</script>`
  await assert.rejects(async () => assert.match(await htmlOf(instanceOf(source)), /script/))
  assert.equal(await htmlOf(instanceOf(fixed(t, source))), '<p>&lt;script&gt;&lt;/script&gt;&lt;/script&gt;</p>')
})
