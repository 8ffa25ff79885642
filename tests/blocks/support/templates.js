// Random templates over the state in app.js and the components in hosts.js. Few tags and few values, so that Vue
// often patches one element into another, and keys often collide.
const { Random } = require('../../support/generator/random')

const TAGS = ['div', 'div', 'p', 'p', 'span', 'b']
const HOSTS = [
  ...Array(5).fill('Plain'),
  ...['Named', 'Field', 'Folded', 'Cloning', 'Repeating', 'Changing', 'Numbering', 'Stripping', 'Wrapping', 'Passing'],
  ...['Flipping', 'Following', 'Switching', 'Hiding', 'Doubling', 'Tabs', 'WatchingTabs', 'FirstTab', 'AroundFlipping'],
  ...['AroundFollowing', 'AroundTabs', 'AroundWatching', 'Choosing', 'Keeping', 'Masking', 'Overwriting', 'Sending'],
  ...['Watching', 'Resetting', 'Editing', 'Relaying', 'Calling', 'Steady', 'Spreading', 'Settling', 'Growing'],
  ...['Comparing', 'Preparing', 'Subscribing', 'Feeding', 'Nudging', 'Nudging', 'Tabs', 'AroundTabs'],
  ...['Measuring', 'Holding', 'Counting', 'Unlocking', 'Injecting'],
  ...['Numbered', 'Collecting', 'Taking', 'Noting', 'Failing', 'Hooked', 'Waiting', 'Cloning'],
]

class Generator {
  constructor(seed) {
    this.random = new Random(seed)
    this.sites = 0
    this.budget = this.random.between(8, 40)
    // Most templates have few hazards, so that they have blocks; others are mostly components.
    this.hazards = this.random.pick([0, 0.05, 0.15, 0.3])
    this.hosts = this.random.pick([0, 0.04, 0.1, 0.5, 0.5])
  }

  one(...choices) {
    return this.random.pick(choices)
  }

  /** An expression with a primitive value. `scope.items` are variables that hold items, `scope.plain` primitives. */
  value(scope) {
    const { random } = this
    if (scope.items.length && random.chance(0.6)) return `${random.pick(scope.items)}.${this.one('id', 'text', 'on')}`
    if (scope.plain.length && random.chance(0.4)) return random.pick(scope.plain)
    return this.one('a', 'b', 'c', 'n', 'x', 'y', 'z', 'box.v', 'inert.v', 'twice', 'maybe', 'n + 1', 'x ? a : b')
  }

  condition(scope) {
    return this.random.chance(0.5) ? this.one('x', 'y', 'z', '!x', 'n > 1') : this.value(scope)
  }

  text(scope) {
    const shown = () =>
      `{{ ${this.one(this.value(scope), this.value(scope), `${this.value(scope)} | mark`, 'box', 'inert')} }}`
    return this.one('text', ' ', shown(), shown(), `(${shown()}, ${shown()})`, '<!--note-->')
  }

  handler(scope) {
    const captured = [...scope.items, ...scope.plain].filter(() => this.random.chance(0.7))
    const call = `log(${[this.sites++, ...captured]})`
    return this.one(
      call,
      call,
      `${call}; n = (n + 1) % 4`,
      `() => ${call}`,
      `function () { ${call} }`,
      'callback',
      'log',
    )
  }

  safeAttribute(scope) {
    const value = () => this.value(scope)
    return this.one(
      () => ['class', `s${this.sites++}`],
      () => ['title', this.one('t', 'u')],
      () => [':title', value()],
      () => [':lang', this.one('box', 'inert', value())],
      () => [':id.prop', value()],
      () => [':class', this.one(value(), `{ k: ${value()}, x }`, `['k', ${value()}, { [a]: ${value()} }]`)],
      () => [':class', this.one('classes', 'inert.classes', '[classes, a]', '{ k: box }', '{ ...classes }')],
      () => ['style', this.one('color: red', 'display: flex', 'top: 1px')],
      () => [
        ':style',
        this.one('{ color }', `{ top: n + 'px' }`, 'styles', '[inert.styles, { color }]', '{ display }'),
      ],
      () => [':style', this.one('[{ display }]', "'display: ' + display")],
      () => ['v-show', this.condition(scope)],
      () => [this.one('ref', 'ref', ':ref'), this.one('a', 'b')],
      () => [this.one(':key', ':key', 'key'), this.one('a', 'b', 'n')],
      ...Array(4).fill(() => [
        `@click${this.one('', '', '', '.stop', '.once', '.self', '.capture')}`,
        this.handler(scope),
      ]),
    )()
  }

  hazardousAttribute(scope) {
    const variable = this.random.pick(['a', ...scope.plain])
    return this.one(
      () => [this.one('v-watch', 'v-watch:arg.mod', 'v-short', 'v-bound', 'v-painted'), this.value(scope)],
      () => ['v-bind', this.one('attributes', 'attributes', '{ is: host }')],
      () => ['v-on', 'listeners'],
      () => [':[attribute]', this.value(scope)],
      () => ['@[event]', this.handler(scope)],
      () => [this.one('v-html', 'v-text'), this.value(scope)],
      () => ['v-once', ''],
      () => [this.one('slot', ':slot'), 'a'],
      () => ['@click', `${variable} += '!'; log(${variable})`],
      () => ['@click', '() => log(typeof this, arguments.length)'],
    )()
  }

  attributes(scope, given = []) {
    const chosen = Array.from({ length: this.one(0, 0, 1, 1, 2, 3) }, () => this.safeAttribute(scope))
    if (this.random.chance(this.hazards)) chosen.push(this.hazardousAttribute(scope))
    const unique = new Map([...chosen, ...given].map((pair) => [pair[0].replace(/^:(?=key|ref)/, ''), pair]))
    return [...unique.values()].map(([name, value]) => (value ? ` ${name}="${value}"` : ` ${name}`)).join('')
  }

  /** A `v-for`, with its key, and the scope inside it. */
  loop(scope) {
    const [item, index] = [`item${scope.depth}`, `i${scope.depth}`]
    const list = this.one('list', 'list', 'others', ...scope.items.map((outer) => `${outer}.children`))
    const [head, items, plain, key] = this.one(
      [`${item} in ${list}`, [item], [], `${item}.id`],
      [`(${item}, ${index}) in ${list}`, [item], [index], this.one(`${item}.id`, `${item}.id`, index, `${item}.text`)],
      [`{ id: ${index}, text } in ${list}`, [], [index, 'text'], index],
      [`${index} in n`, [], [index], index],
      [`(v, ${index}) in [zero, 1]`, [], ['v', index], index],
      [`(v, ${index}) in classes`, [], ['v', index], index],
    )
    const inner = { ...scope, items: [...scope.items, ...items], plain: [...scope.plain, ...plain] }
    return [[['v-for', head], ...(this.random.chance(0.65) ? [[':key', key]] : [])], inner]
  }

  control(scope, given) {
    const open = (tag, ...own) => `<${tag}${this.attributes(scope, [...own, ...given])}>`
    const options = '<option v-for="o in list" :value="o.text">{{ o.id }}</option><option :value="box">box</option>'
    return this.one(
      () => open('input'),
      () => open('input', ['type', this.one('text', 'email', 'checkbox')]),
      () => open('input', [':type', 'type']),
      () => open('input', [':value', this.value(scope)]),
      () => open('input', [this.one('v-model', 'v-model.lazy'), this.one('a', 'c')]),
      () => open('input', ['type', 'checkbox'], this.one(['v-model', 'x'], [':checked', 'y'])),
      () => `${open('select', this.one(['v-model', 'b'], ['name', 's']))}${options}</select>`,
      () => `${open('details', [':open', 'maybe'])}</details>`,
    )()
  }

  host(scope, given) {
    const tag = this.random.pick([...HOSTS, 'transition', 'keep-alive', 'Later', 'component'])
    const own = [
      [':label', this.value(scope)],
      [':label', this.one('box', 'inert', 'callback')],
      ...Array(2).fill([':label', this.one('[1]', `{ v: ${this.value(scope)} }`, '[{ v: a }, [n]]', '[inert]')]),
      ['@ping', this.handler(scope)],
      ['@hook:updated', `log(${this.sites++})`],
      ['@click.native', this.handler(scope)],
      ['v-model', this.one('a', 'b')],
    ].filter(() => this.random.chance(0.2))
    if (this.random.chance(0.4)) own.push(['@ping', this.one('redraw()', 'n = (n + 1) % 4')])
    if (tag === 'component') own.push([':is', 'host'])
    const open = `<${tag}${this.attributes(scope, [...own, ...given])}>`
    if (tag === 'transition' || tag === 'keep-alive') return `${open}${this.element(scope, [], false)}</${tag}>`
    const inSlot = { ...scope, plain: [...scope.plain, 'given'] }
    const named = this.one(
      () => '',
      () => `<template #extra>${this.children(scope)}</template>`,
      () => `<template #extra="{ given }">${this.children(inSlot)}</template>`,
      () => `<template v-if="x" #extra>${this.children(scope)}</template>`,
      () => `<p slot="extra">${this.children(scope)}</p>`,
    )
    return `${open}${this.children(scope)}${tag === 'Named' || tag === 'Switching' ? named() : ''}</${tag}>`
  }

  drawing(scope, given) {
    const [loop, inner] = this.loop(scope)
    const parts = [
      `<circle${this.attributes(inner, loop)}/>`,
      `<a${this.attributes(inner, loop)}><title>${this.text(inner)}</title></a>`,
      `<a v-if="x">${this.text(scope)}</a>`,
      `<g><a>${this.text(scope)}</a></g>`,
      `<foreignObject><p v-if="y"><circle :r="n"/></p><p>${this.text(scope)}</p></foreignObject>`,
    ]
    return `<svg${this.attributes(scope, given)}>${parts.filter(() => this.random.chance(0.5)).join('')}</svg>`
  }

  element(outer, given, mayRepeat = true) {
    const { random } = this
    let scope = { ...outer, depth: outer.depth + 1 }
    this.budget--
    if (mayRepeat && scope.items.length + scope.plain.length < 3 && random.chance(0.2)) {
      const [loop, inner] = this.loop(scope)
      given = [...given, ...loop]
      scope = inner
    }
    if (random.chance(this.hosts)) return this.host(scope, given)
    if (random.chance(0.1)) return this.control(scope, given)
    if (random.chance(0.03)) return this.drawing(scope, given)
    const structure = given
      .filter(([name]) => name !== ':key')
      .map(([name, value]) => ` ${name}="${value}"`)
      .join('')
    if (mayRepeat && random.chance(0.1)) return `<template${structure}>${this.children(scope)}</template>`
    if (mayRepeat && random.chance(this.hazards / 3)) return `<slot${structure}>${this.children(scope)}</slot>`
    if (!given.length && random.chance(0.08)) {
      return this.one(
        '<p><b>static</b> tree</p>',
        '<p class="s"><b title="t"></b></p>',
        '<p v-pre><b :a="a">{{ a }}</b></p>',
      )
    }
    const tag = random.pick(TAGS)
    // A <p> can't hold most elements.
    return `<${tag}${this.attributes(scope, given)}>${tag === 'p' ? this.text(scope) : this.children(scope)}</${tag}>`
  }

  child(scope) {
    if (this.budget <= 0 || scope.depth > 4 || this.random.chance(0.25)) return this.text(scope)
    if (!this.random.chance(0.3)) return this.element(scope, [])
    const branches = [['v-if', this.condition(scope)]]
    if (this.random.chance(0.2)) branches.push(['v-else-if', this.condition(scope)])
    if (this.random.chance(0.4)) branches.push(['v-else', ''])
    return branches.map((branch) => this.element(scope, [branch])).join('')
  }

  children(scope, count = this.random.between(0, 4)) {
    return Array.from({ length: count }, () => this.child(scope)).join(this.one('', '', ' '))
  }

  template() {
    const scope = { items: [], plain: [], depth: 0 }
    const root = (...given) =>
      `<div${this.attributes(scope, given)}>${this.children(scope, this.random.between(2, 6))}</div>`
    return this.random.chance(0.1) ? root(['v-if', 'z']) + root(['v-else', '']) : root()
  }
}

/** The same seed always gives the same template. */
const randomTemplate = (seed) => new Generator(seed).template()

module.exports = { randomTemplate }
