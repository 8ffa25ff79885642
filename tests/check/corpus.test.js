// `check` on five real libraries, with their scripts: all that it says is true, and it misses little.
const assert = require('node:assert/strict')
const path = require('node:path')
const { test } = require('node:test')
const { check } = require('../..')
const { vuepeg } = require('../support/command')
const corpus = require('../../test-support/corpus')
const { removals } = require('./support/removals')

const components = corpus.components()

// Each has been read in its component.
const TRUE_WARNINGS = [
  // A <template> has no element to listen on.
  'components/form/HookOption.vue:151 directive-on-template-or-slot',
  'components/form/HookOption.vue:188 directive-on-template-or-slot',
  // No `selectNext` exists anywhere, so the arrow keys throw.
  'components/Wizard.vue:333 undefined-name',
  'components/Wizard.vue:334 undefined-name',
  // `range` and `suffixYaml` are bound with v-model, but are not in `data`.
  'components/nav/WindowManager/ContainerLogs.vue:620 undefined-name',
  'edit/monitoring.coreos.com.alertmanagerconfig/receiverConfig.vue:343 undefined-name',
  // `@click.preventDefault` prevents nothing.
  'src/components/x-header/index.vue:6 misspelled-modifier',
  'src/components/x-header/index.vue:25 misspelled-modifier',
]

test('every warning is a true one', () => {
  const { stdout, stderr, status } = vuepeg(['check', '.', '--format', 'json'], { cwd: corpus.PROJECTS })
  const lines = stdout.trimEnd().split('\n').map((line) => JSON.parse(line))
  const inPackage = (file) => file.split(/[\\/]/).slice(2).join('/')
  const found = (kind) =>
    lines.flatMap((line) => line[kind].map((it) => `${inPackage(line.file)}:${it.line} ${it.code}`))
  assert.deepEqual(found('warnings').sort(), [...TRUE_WARNINGS].sort())
  // With Vue's compiler, v-model on `a ? b : c` assigns only where `a` is false.
  assert.deepEqual(found('corrections'), ['packages/cascader/src/cascader.vue:17 assignment-target-misread'])
  assert.deepEqual([stderr, status], ['', 0])
  assert.ok(lines.length >= components.length)
})

test('at least 9 in 10 removed props, methods and data fields are reported', (t) => {
  const counts = { components: 0, resolved: 0, removed: 0, reported: 0 }
  const share = process.env.VUEPEG_WHOLE_CORPUS ? 1 : 5
  for (const component of components.filter((_, index) => index % share === 0)) {
    const [all, filename] = [removals(component), path.join(corpus.PROJECTS, component.name)]
    const reports = (source, name) =>
      check(source, { filename }).warnings.some((it) => it.code === 'undefined-name' && it.msg.includes(`\`${name}\``))
    if (all.length === 0) continue
    counts.components++
    // It can be resolved if a name that exists nowhere is reported.
    if (!reports(component.source.replace(/<template>[^]*?<[a-z][\w-]*/i, '$& :a="nowhere()"'), 'nowhere')) continue
    counts.resolved++
    counts.removed += all.length
    counts.reported += all.filter(({ without, name }) => reports(without, name)).length
  }
  t.diagnostic(JSON.stringify(counts))
  assert.ok(counts.removed > 900 && counts.resolved > 0.9 * counts.components, JSON.stringify(counts))
  assert.ok(counts.reported >= 0.9 * counts.removed, JSON.stringify(counts))
})
