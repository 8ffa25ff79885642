// Runs in the browser: the component that a random template belongs to, and everything the template may refer to.

function makeItem(random, depth = 0) {
  const children = depth ? [] : random.some(0, 2, () => makeItem(random, 1))
  return { id: random.between(0, 39), text: random.pick(['p', 'q', 'r', 's', 't']), on: random.chance(0.5), children }
}

function makeDirectives(record) {
  const hook = (name) => (element, binding) => record(name, element, binding.rawName, binding.value, binding.oldValue)
  const hooks = (...names) => Object.fromEntries(names.map((name) => [name, hook(name)]))
  return {
    watch: hooks('bind', 'inserted', 'update', 'componentUpdated', 'unbind'),
    bound: hooks('bind', 'unbind'),
    short: hook('bind or update'),
    painted: { inserted: (element) => (element.style.color = 'teal') },
  }
}

/** `loaded` has the compiled `app` and `passing` templates. `record` takes whatever a page could observe. */
function makeApp(random, record, loaded, components) {
  const items = (count) => Array.from({ length: count }, () => makeItem(random))
  return {
    ...loaded.app,
    name: 'App',
    components,
    directives: makeDirectives(record),
    provide() {
      return { app: this }
    },
    filters: { mark: (value) => (record('filter', value), `*${value}`) },
    data: () => ({
      a: 'p',
      b: 'q',
      c: 'r',
      n: 2,
      zero: 0,
      x: true,
      y: false,
      z: true,
      maybe: null,
      color: 'red',
      display: 'flex',
      type: 'text',
      host: 'Plain',
      attribute: 'title',
      event: 'click',
      box: { v: 1 },
      settings: {},
      classes: { k: true, l: false },
      styles: { color: 'blue' },
      attributes: { title: 'p' },
      listeners: { click: () => record('listener') },
      callback: () => record('callback'),
      list: items(4),
      others: items(2),
    }),
    computed: {
      twice: (vm) => vm.n * 2,
    },
    beforeCreate() {
      // Not reactive: a change shows at the next render, whatever causes it.
      this.inert = { v: 1, classes: { k: true }, styles: { color: 'blue' } }
    },
    methods: {
      // As a change of some reactive state would. `$forceUpdate` keeps all children from being skipped.
      redraw() {
        this._watcher.update()
      },
      log: (...values) => record('handler', ...values),
    },
  }
}

Object.assign(globalThis, { makeApp, makeItem })
