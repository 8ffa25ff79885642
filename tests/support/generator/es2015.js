// Seeded expressions that are newer than ES5, and a component on which they leave a trace of all that they do.
const { Random } = require('./random')

/**
 * Runs in the context of the code under test, so it uses nothing from around it. With `isOld`, it has only what IE 11
 * has: no symbols, and no iterators but those of arrays, strings and collections.
 */
function component(isOld) {
  const trace = []
  const seen = (what, value) => (trace.push(what), value)
  const getters = (name, values) => {
    const object = {}
    for (const key of Object.keys(values)) {
      const [get, set] = [() => seen(`${name}.${key}`, values[key]), (to) => seen([`${name}.${key}=`, to])]
      Object.defineProperty(object, key, { get, set, enumerable: true })
    }
    return object
  }
  const iterable = (items) => ({
    [Symbol.iterator]: () => {
      let at = 0
      const step = (done, value) => getters('step', { done, value })
      return seen('iterator', {
        next: () => seen('next', step(at >= items.length, items[at++])),
        return: () => seen('return', {}),
      })
    },
  })
  function who(...given) {
    return seen(['who', this === state ? 'the component' : this && this.label, given], given.length)
  }
  const holder = Object.defineProperty({ label: 'holder' }, 'who', { get: () => seen('holder.who', who) })
  const record = getters('record', { a: 1, b: null, c: undefined, 0: 'zero' })
  Object.defineProperty(record, 'hidden', { value: 1 })
  if (!isOld) record[Symbol.for('own')] = 'by symbol'
  const holes = [1, 2, undefined, 4]
  delete holes[1]
  const state = {
    seen,
    who,
    record,
    heir: Object.assign(Object.create({ a: 'inherited' }), { b: 2 }),
    box: getters('box', { a: 0, b: 0, holder }),
    money: { toString: () => seen('toString', 'a'), valueOf: () => seen('valueOf', 5) },
    key: isOld ? 'b' : Symbol.for('own'),
    holes,
    set: new Set([1, [2]]),
    map: new Map(Object.entries({ k: 1, l: 2 })),
    bytes: new Uint8Array([7, 8]),
    lazy: isOld ? [1, undefined, 3] : iterable([1, undefined, 3]),
    Point: function (...given) {
      this.given = given
    },
    out: 0,
    _self: { _c: (_, data) => data },
  }
  return { state, trace }
}

const ITERABLES = ['holes', 'set', 'map', 'bytes', 'lazy', 'lazy', "'a😀b'", '[]']
const LITERALS = ['1', 'null', 'undefined', "'x'", 'money', 'record.a', 'record.c', 'heir', 'this === this.seen']
const KEYS = ["'a'", 'b', 'c', '0', 'default']
const TEXTS = ['', '', 'a', "'", '\\n', '\\u{1f600}', '$', '\\`', '\\\\', '\\ud800', '\\u2028', '\n']

class Expressions {
  constructor(random) {
    Object.assign(this, { random, count: 0, locals: [], depth: 0, isInFunction: false })
  }

  /** One of `makers`, or once the code is deep or long the first. */
  oneOf(...makers) {
    const make = this.depth++ > 3 || this.count > 12 ? makers[0] : this.random.pick(makers)
    try {
      return make()
    } finally {
      this.depth--
    }
  }

  list(max, make) {
    return this.random.some(0, max, make).join(', ')
  }

  value() {
    const { random } = this
    return this.oneOf(
      () => random.pick([...LITERALS, ...this.locals, ...this.locals, ...(this.isInFunction ? ['arguments[0]'] : [])]),
      () => `seen(${++this.count}, ${this.value()})`,
      () => this.iterable(),
      () => this.object(),
      () => this.template(),
      () => `${this.callee()}(${this.arguments()})`,
      () => `new ${random.pick(['Point', '(seen(0, Point))', '[...set].constructor'])}(${this.arguments()})`,
      () => this.invoked(),
      () => this.invoked(),
      () => this.assignment(),
      () => `(${this.value()} ${random.pick(['??', '||', ',', '==='])} ${this.value()})`,
      () => random.pick([`(${this.object()})?.a`, `record.c?.(${this.arguments()})`, '2 ** record.a', 'this.out']),
    )
  }

  callee() {
    const members = ['box.holder.who', "box.holder['who']", '(box.holder.who)', 'box.holder?.who']
    return this.random.pick(['who', '(0, who)', ...members])
  }

  item() {
    return this.random.chance(0.4) ? `...${this.iterable()}` : this.value()
  }

  arguments() {
    const list = this.list(3, () => this.item())
    return list && this.random.chance(0.1) ? `${list},` : list
  }

  iterable() {
    return this.oneOf(
      () => this.random.pick(ITERABLES),
      () => this.random.pick(ITERABLES),
      () => `[${this.list(4, () => (this.random.chance(0.15) ? '' : this.item()))}]`,
      () => `seen(${++this.count}, ${this.iterable()})`,
    )
  }

  /** `unused` has the plain keys to take from. */
  key(unused = this.random.shuffle(KEYS)) {
    const computed = () => `[${this.random.pick(['money', 'key', `seen(${++this.count}, 'c')`, '`a`', "'__proto__'"])}]`
    return this.random.chance(0.4) ? computed() : unused.pop()
  }

  object() {
    // ES5 allows no plain key twice in a literal.
    const [keys, shorthands] = [this.random.shuffle(KEYS), [...new Set(['set', 'map', 'lazy', ...this.locals])]]
    const property = () =>
      this.oneOf(
        () => `${this.key(keys)}: ${this.value()}`,
        () => `${this.key(keys)}: ${this.value()}`,
        () => `...${this.random.chance(0.5) ? this.random.pick(['record', 'heir', "'ab'", 'null']) : this.object()}`,
        () => shorthands.pop(),
        () => `${this.key(keys)}${this.function('')}`,
        // It leaves no trace, since V8 runs it once too often for `{ a, ...rest }`. It doesn't for those of `record`.
        () => `get ${this.key(keys)}() { return 1 }`,
        () => `set ${this.key(keys)}({ a = 1 }) {}`,
      )
    const literal = () => {
      const list = `${this.random.chance(0.05) ? '...heir, __proto__: record, ' : ''}${this.list(3, property)}`
      // After a spread at the start, V8 puts accessors in the wrong place among the keys.
      return `({ ${/^\.\.\..*[gs]et /s.test(list) ? 'first: 1, ' : ''}${list} })`
    }
    return this.oneOf(() => this.random.pick(['record', 'heir']), literal, literal, literal)
  }

  template() {
    const text = () => this.random.pick(TEXTS)
    const value = () => (this.random.chance(0.5) ? this.random.pick(['money', 'holes', '0, money']) : this.value())
    return `\`${text()}${this.random.some(0, 3, () => `\${${value()}}${text()}`).join('')}\``
  }

  /** A pattern, and code for a value that suits it. `name` gives each target. */
  pattern(name) {
    // Its default comes first, since that can't use the names which the pattern declares.
    const part = () => {
      const fallback = this.random.chance(0.4) ? this.value() : undefined
      const isNested = this.random.chance(0.25) && this.depth < 4
      const { code, value } = isNested ? this.oneOf(() => this.pattern(name)) : { code: name() }
      if (isNested) return `${code} = ${value}`
      return fallback ? `${code} = ${fallback}` : code
    }
    const isArray = this.random.chance(0.5)
    const value = isArray ? this.iterable() : this.object()
    const element = () => (this.random.chance(0.2) ? '' : part())
    const parts = this.random.some(0, 3, isArray ? element : () => `${this.key()}: ${part()}`)
    if (this.random.chance(0.3)) parts.push(`...${name()}`)
    return { code: isArray ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`, value }
  }

  assignment() {
    const { code, value } = this.pattern(() => this.random.pick(['out', 'box.a', 'box.b']))
    return `(${code} = ${value})`
  }

  /** Parameters and body. Each parameter's value goes into `given`. */
  function(arrow, given = []) {
    const outer = { locals: this.locals, isInFunction: this.isInFunction }
    const names = []
    const name = () => names[names.push(`p${++this.count}`) - 1]
    const parameters = this.random.some(0, 3, () => {
      const fallback = this.random.chance(0.3) ? ` = ${this.value()}` : ''
      const { code, value } = this.random.chance(0.5) ? this.pattern(name) : { value: this.value(), code: name() }
      given.push(code.startsWith('p') && this.random.chance(0.3) ? 'undefined' : value)
      return code + fallback
    })
    if (this.random.chance(0.25)) parameters.push(`...${name()}`), given.push('1', '2')
    const declared = this.random.chance(0.2) && this.pattern(name)
    Object.assign(this, { locals: [...this.locals, ...names], isInFunction: this.isInFunction || !arrow })
    const result = `[${[...names, this.value()].join(', ')}]`
    Object.assign(this, outer)
    const keyword = this.random.pick(['var', 'var', 'const'])
    const declaration = declared ? `${keyword} ${declared.code} = ${declared.value}; ` : ''
    return `(${parameters.join(', ')}) ${arrow}${arrow && !declared ? result : `{ ${declaration}return ${result} }`}`
  }

  invoked() {
    const given = []
    const code = this.random.chance(0.7) ? this.function('=> ', given) : `function ${this.function('', given)}`
    return `(${code}).call(${['box', ...given].join(', ')})`
  }
}

/** Code that `component` has every name for. */
const es2015Expression = (seed) => new Expressions(new Random(seed)).value()

module.exports = { component, es2015Expression }
