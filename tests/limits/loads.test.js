// Whatever vuepeg accepts, V8 loads. Each shape is grown until it is refused, and the largest that is not is run.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compile, compileTemplate, ssrCompile } = require('vuepeg')

const nest = (open, close, bottom = '{{ a }}') => (n) => `<p>${open.repeat(n)}${bottom}${close.repeat(n)}</p>`
const chain = (branches, last) => `<i v-if="a"/>${'<i v-else-if="a"/>'.repeat(branches - 2)}<i v-else>${last}</i>`
const expression = (open, close, times) => `{{ ${open.repeat(times)}a${close.repeat(times)} }}`
const SLOT = ['<x-y v-slot="b">', '</x-y>']
const LOOP = ['<b v-for="b in a">', '</b>']
const PLAIN = ['<b :a="a">', '</b>']

// The shape, and the size that client code must reach. 499 is as deep as the limit on elements allows.
const SHAPES = {
  'elements': [nest(...PLAIN), 499],
  'static elements': [nest('<b>', '</b>', ''), 499],
  'components': [nest('<x-y>', '</x-y>'), 499],
  'v-if': [nest('<b v-if="a">', '</b>'), 499],
  'v-else': [nest('<i v-if="a"/><i v-else-if="a"/><b v-else>', '</b>'), 450],
  'v-once': [nest('<b v-once>', '</b>'), 499],
  'v-once in a loop': [(n) => nest('<b v-for="b in a" :key="b">', '</b>', nest('<b v-once>', '</b>')(n))(1), 300],
  'loops': [nest(...LOOP), 450],
  'loops among text': [nest('a<b v-for="b in a" v-if="b">', '</b>'), 350],
  'template loops': [nest('<template v-for="b in a">', '</template>'), 480],
  'keyed loops with v-once': [nest('<b v-for="b in a" :key="b"><b v-once>', '</b></b>'), 240],
  'scoped slots': [nest(...SLOT), 220],
  'looped dynamic slots': [nest('<x-y><template v-if="a" v-for="b in a" #[b]>', '</template></x-y>'), 150],
  'slot-scope': [nest('<x-y slot-scope="b" v-if="b">', '</x-y>'), 220],
  'wrapped slots': [nest('<x-y v-bind="a" v-on="a" :[a]="a" v-slot="b">', '</x-y>'), 150],
  'slot fallbacks': [nest('<slot>', '</slot>'), 480],
  'inline templates': [nest('<x-y inline-template>', '</x-y>', '<b>{{ a }}</b>'), 200],
  'custom directives': [nest('<b v-a>', '</b>'), 499],
  'elements above a component': [nest(...PLAIN, '<x-y/>'), 498],
  'one chain': [(n) => `<p>${chain(4 * n, '')}</p>`, 500],
  'chains in chains': [nest(chain(100, '').replace(/<\/i>$/, ''), '</i>'), 20],
  'a chain under elements': [nest(...PLAIN, chain(2000, '')), 140],
  'a chain under slots': [nest(...SLOT, chain(2000, '')), 150],
  'chains under slots': [nest(...SLOT, chain(2000, chain(300, ''))), 100],
  'loops and slots': [nest(LOOP[0] + SLOT[0] + PLAIN[0], PLAIN[1] + SLOT[1] + LOOP[1]), 120],
  'slots under elements': [(n) => nest(...PLAIN, nest(...SLOT)(n))(300), 130],
  'parentheses under v-if': [nest('<b v-if="a">', '</b>', expression('(', ')', 200)), 499],
  'calls under elements': [nest(...PLAIN, expression('a(', ')', 200)), 499],
  'arrows under v-if': [nest('<b v-if="a">', '</b>', expression('()=>{return ', ' }', 200)), 400],
  'functions under loops': [nest(...LOOP, expression('function(){return ', ' }', 200)), 330],
  'eager functions under v-if': [nest('<b v-if="a">', '</b>', expression('(function(){return ', ' })()', 100)), 380],
  'operators under elements': [nest(...PLAIN, expression('(a||a&&a|a^a&a==a>a>>a+a*', ')', 200)), 380],
  'a long sum under elements': [nest(...PLAIN, expression('', '+a', 2000)), 499],
  'a long path under elements': [nest(...PLAIN, expression('', '.a', 2000)), 499],
  'a mixed sum under elements': [nest(...PLAIN, expression('', '+a-a', 1000)), 200],
  'filters under elements': [nest(...PLAIN, expression('', '|f(a)', 1000)), 170],
}

const bodies = ({ render, staticRenderFns, errors }) => ({ errors, scripts: [render, ...staticRenderFns] })
const module_ = (source, options) => {
  const { code, errors } = compileTemplate({ source, prettify: false, ...options })
  return { errors, scripts: [`var require = () => this;${code};return [render, staticRenderFns]`] }
}
const compilerOptions = { outputSourceRange: true }
const TARGETS = {
  client: (template) => bodies(compile(template, compilerOptions)),
  server: (template) => bodies(ssrCompile(template, compilerOptions)),
  module: (template) => module_(template, { compilerOptions }),
  blocks: (template) => module_(template, { compilerOptions: { ...compilerOptions, optimize: 'blocks' } }),
}

/** V8 compiles a function when it is first called, so this calls every one that the code hands out. */
function runAll(script) {
  const pending = []
  const anything = new Proxy(function () {}, {
    has: () => true,
    set: () => true,
    get: (_, key) => (key === Symbol.toPrimitive ? () => '' : typeof key === 'symbol' ? undefined : anything),
    apply: (_, self, args) => (pending.push(args), anything),
  })
  const called = new Set()
  pending.push(new Function(script))
  while (pending.length > 0) {
    const next = pending.pop()
    if (next === anything || called.has(next)) continue
    if (Object(next) === next) called.add(next)
    if (typeof next === 'function') pending.push(next.call(anything, ...Array(4).fill(anything)))
    else if (typeof next === 'object' && next) pending.push(...Object.values(next))
  }
}

/** The results for the largest size that is accepted and for the next. A right guess saves most of the search. */
function boundary(build, guess) {
  const results = new Map()
  const resultFor = (size) => results.get(size) ?? results.set(size, build(size)).get(size)
  const guesses = [guess, guess + 1]
  let [accepted, refused] = [1, 501]
  while (refused - accepted > 1) {
    const size = guesses.find((it) => accepted < it && it < refused) ?? (accepted + refused) >> 1
    if (resultFor(size).errors.length === 0) accepted = size
    else refused = size
  }
  return { accepted, largest: resultFor(accepted), tooLarge: resultFor(refused) }
}

for (const [name, [shape, least]] of Object.entries(SHAPES)) {
  test(name, (t) => {
    const sizes = {}
    for (const [target, build] of Object.entries(TARGETS)) {
      const { accepted, largest, tooLarge } = boundary((size) => build(shape(size)), sizes.client ?? least)
      const { errors, scripts } = largest
      assert.deepEqual(errors, [])
      assert.doesNotThrow(() => scripts.forEach(runAll), `${target} code of size ${accepted}`)
      const [limit] = tooLarge.errors
      assert.match(limit.code, /^(code-too-deep|nested-too-deeply|too-many-branches)$/)
      sizes[target] = accepted
    }
    t.diagnostic(JSON.stringify(sizes))
    assert.ok(sizes.client >= least, `only ${sizes.client} are accepted`)
    assert.deepEqual([sizes.module, sizes.blocks], [sizes.client, sizes.client])
  })
}
