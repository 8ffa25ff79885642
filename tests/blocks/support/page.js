// Runs in the browser: puts compiled templates through the same random session, and compares what can be observed.
/* global Random, makeApp, makeHosts, makeItem */

const STEPS = 32
const LIFECYCLE = ['created', 'mounted', 'beforeUpdate', 'updated', 'activated', 'deactivated', 'destroyed']
// A component with `beforeUpdate` is never skipped, and one without `updated` takes another path.
const HOOK_CHANCES = { beforeUpdate: [0, 0, 0, 0.1, 1], updated: [1, 1, 0.5] }

function changeList(random, list) {
  const at = () => random.between(0, list.length - 1)
  const item = list[at()] ?? {}
  random.pick([
    () => list.splice(at(), 0, makeItem(random)),
    () => list.splice(at(), 1),
    () => list.splice(at(), 0, ...list.splice(at(), 1)),
    () => list.splice(at(), 0, ...list.splice(at(), 1)),
    () => list.splice(0, list.length, ...random.shuffle(list)),
    () => list.reverse(),
    // Looks the same, but a handler can tell.
    () => list.length && list.splice(list.indexOf(item), 1, { ...item }),
    () => (item.text = random.pick(['p', 'q', 'r'])),
    () => (item.on = !item.on),
    () => item.children && changeList(random, item.children),
  ])()
}

function changeState(random, vm, record) {
  const set =
    (target, name, ...values) =>
    () =>
      (target[name] = random.pick(values))
  const toggle = (target, name) => () => (target[name] = !target[name])
  const turn = random.between(0, 8)
  random.pick([
    ...['a', 'b', 'c'].map((name) => set(vm, name, 'p', 'q', 'r', '')),
    ...['x', 'y', 'z', 'x', 'y'].map((name) => toggle(vm, name)),
    ...['list', 'list', 'list', 'list', 'others'].map((name) => () => changeList(random, vm[name])),
    set(vm, 'n', 0, 1, 2, 3),
    // Vue 2.6 doesn't see this change.
    () => ((vm.zero = NaN), (vm.zero = random.pick([0, -0]))),
    set(vm, 'maybe', null, undefined, false, 'p', NaN),
    set(vm, 'color', 'red', 'green', null),
    set(vm, 'display', 'flex', 'grid'),
    set(vm, 'type', 'text', 'email', 'checkbox'),
    set(vm, 'host', 'Plain', 'Changing', 'p'),
    set(vm, 'attribute', 'title', 'lang'),
    set(vm, 'event', 'click', 'keyup'),
    set(vm, 'callback', () => record('callback', turn)),
    set(vm.listeners, 'click', () => record('listener', turn)),
    set(vm.box, 'v', 1, 2, 3),
    set(vm.attributes, 'title', 'p', 'q'),
    set(vm.styles, 'color', 'blue', 'green'),
    toggle(vm.classes, 'l'),
    () => {
      vm.inert.v = turn
      vm.inert.classes.k = turn % 2
      vm.inert.styles.color = random.pick(['blue', 'green'])
      vm.redraw()
    },
    () => {
      vm.settings.unseen = turn
      random.pick([vm, vm.$parent]).$forceUpdate()
      vm.redraw()
    },
    () => vm.redraw(),
    () => vm.$parent.turn++,
  ])()
}

function actAsUser(random, container) {
  const any = (selector) => random.pick([...container.querySelectorAll(selector)])
  const some = () => [...container.querySelectorAll('*')].filter(() => random.chance(0.5))
  const click = (selector) => () => any(selector)?.dispatchEvent(new MouseEvent('click', { bubbles: true }))
  random.pick([
    ...['*', '*', '*', 'i', 'i', 'i'].map(click),
    () => {
      const select = any('select')
      if (!select) return
      select.selectedIndex = random.between(0, 2)
      select.dispatchEvent(new Event('change'))
    },
    () => any('input')?.focus(),
    () => any('details')?.toggleAttribute('open'),
    () => {
      const input = any('input')
      if (!input) return
      input.value = random.pick(['p', 'typed'])
      if (random.chance(0.5)) input.dispatchEvent(new Event(random.pick(['input', 'change'])))
    },
    // A script's edits.
    () => (document.body.style.overflow = 'hidden'),
    () => some().forEach((element) => element.style.setProperty(random.pick(['color', 'top', 'left']), 'inherit')),
    () => some().forEach((element) => element.setAttribute('title', 'edited')),
    () => some().forEach((element) => (element.id = 'edited')),
  ])()
}

/** Names objects by the order in which they are first seen, so that identity can be compared across sessions. */
function namer() {
  const names = new Map()
  const name = (value) => {
    if (Array.isArray(value)) return `[${value.map(name)}]`
    if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value)
    if (!names.has(value)) names.set(value, `#${names.size}`)
    return names.get(value)
  }
  return name
}

function describeNode(node, name) {
  if (node.nodeType !== Node.ELEMENT_NODE) return `${name(node)}${node.nodeName}(${node.data})`
  let text = `<${node.tagName}${name(node)}${node === document.activeElement ? ' focused' : ''}`
  if (node.namespaceURI !== document.body.namespaceURI) text += ' foreign'
  for (const attribute of node.getAttributeNames().sort()) {
    const value = attribute === 'style' ? node.style.cssText.split(/; ?/).sort() : node.getAttribute(attribute)
    text += ` ${attribute}="${value}"`
  }
  if ('value' in node) text += ` ${node.value} ${node.checked} ${node.selected}`
  for (let child = node.firstChild; child; child = child.nextSibling) text += describeNode(child, name)
  return `${text}>`
}

/** Libraries reach their slot content's elements, and their own, through vnodes. */
const describeLinks = (vm) => [
  vm.$vnode?.componentInstance === vm,
  (vm.$options._renderChildren && vm.$slots.default?.filter((vnode) => vnode.tag).map((vnode) => !!vnode.elm)) ?? [],
  vm.$children.map(describeLinks),
]

function collectVNodes(vnode, found = new Set()) {
  if (vnode?.tag && !vnode.isStatic && vnode.context.$options.name === 'App') {
    found.add(vnode)
    vnode.children?.forEach((child) => collectVNodes(child, found))
  }
  return found
}

const evaluate = (code, runtime) =>
  new Function('require', `${code}\nreturn { render, staticRenderFns }`)(() => runtime)

/** What happened, line by line, and how many vnodes were kept from one render to the next. */
async function runSession(Vue, seed, loaded) {
  const random = new Random(seed)
  const name = namer()
  const session = { lines: [], reused: 0, renders: 0, crashed: false }
  const record = (...values) => void session.lines.push(values.map(name).join(' '))
  Vue.config.warnHandler = () => {}
  Vue.config.errorHandler = (error, vm, where) => {
    session.crashed ||= where === 'nextTick'
    record('error in', where)
  }

  const { inner: innerHosts, ...hosts } = makeHosts(loaded)
  const App = makeApp(random, record, loaded, hosts)
  Vue.prototype.$onRender = () => session.renders++
  Vue.prototype.$record = record
  for (const hook of LIFECYCLE) {
    const chance = random.pick(HOOK_CHANCES[hook] ?? [1])
    function log() {
      record(hook, this)
    }
    for (const component of [App, ...Object.values(App.components), ...Object.values(innerHosts)]) {
      if (component === App || random.chance(chance)) component[hook] = [component[hook] ?? [], log].flat()
    }
  }
  if (seed % 16 === 0) {
    // Like a component that extends another, and changes what it renders.
    App.render = function (h) {
      const root = loaded.app.render.call(this, h)
      root.children?.unshift(h('p', { on: { click: () => record('added') } }))
      for (const child of root.children ?? []) if (child?.data?.staticClass) child.data.staticClass += ' added'
      return root
    }
  }

  document.body.removeAttribute('style')
  const container = document.body.appendChild(document.createElement('main'))
  const parent = new Vue({
    data: { turn: 0 },
    render(h) {
      return h(App, { class: `turn${this.turn}` }, this.turn % 3 ? [h('p', this.turn), 'given'] : [])
    },
  })
  try {
    parent.$mount(container.appendChild(document.createElement('div')))
    const [vm] = parent.$children
    for (let step = 0; step < STEPS && !session.crashed; step++) {
      const [root, before] = [vm._vnode, collectVNodes(vm._vnode)]
      if (step === 8) loaded.finish?.()
      for (let count = random.between(1, 2); count > 0; count--) {
        if (random.chance(0.4)) actAsUser(random, container)
        else changeState(random, vm, record)
      }
      if (random.chance(0.3)) vm.redraw()
      // Enough turns for an async component, and for updates that cause updates.
      for (let turn = 0; turn < 3; turn++) await Vue.nextTick()
      if (session.crashed) break
      record('body', document.body.style.overflow)
      record(`step ${step}`, describeNode(container, name), Object.entries(vm.$refs), describeLinks(vm))
      if (vm._vnode !== root) collectVNodes(vm._vnode).forEach((vnode) => (session.reused += before.has(vnode)))
    }
    if (!session.crashed) {
      for (const element of container.querySelectorAll('*')) element.dispatchEvent(new MouseEvent('click'))
      parent.$destroy()
      await Vue.nextTick()
    }
  } catch {
    session.crashed = true
    record('threw')
  }
  container.remove()
  return session
}

/**
 * Compares each case's `variants` with its `reference`, and stops at the first difference.
 * `vues` holds the source of builds of Vue. A case's seed picks one.
 */
async function compareSessions({ vues, runtimeSource, passing, cases }) {
  const load = (source) => {
    const module = { exports: {} }
    new Function('module', 'exports', source)(module, module.exports)
    return module.exports
  }
  const runtime = load(runtimeSource)
  const loadedVues = []
  const totals = { sessions: 0, crashed: 0, reusing: 0, reused: 0, skipped: 0 }

  for (const { seed, reference, variants } of cases) {
    const build = seed % vues.length
    const run = async (code, variant) => {
      const Vue = (loadedVues[build] ??= load(vues[build]))
      const session = await runSession(Vue, seed, {
        app: evaluate(code, runtime),
        passing: evaluate(passing[variant], runtime),
      })
      // An error in a patch leaves Vue's scheduler stuck.
      if (session.crashed) loadedVues[build] = undefined
      return session
    }
    const expected = await run(reference, 'reference')
    totals.sessions++
    totals.crashed += expected.crashed
    for (const [variant, code] of Object.entries(variants)) {
      const actual = await run(code, variant)
      const [wanted, got] = [expected.lines, actual.lines]
      const at = [...wanted, undefined].findIndex((line, index) => line !== got[index])
      if (at >= 0) return { totals, difference: { seed, variant, expected: wanted[at], actual: got[at] } }
      if (variant === 'blocks') {
        totals.reused += actual.reused
        totals.reusing += actual.reused > 0
      } else {
        totals.skipped += expected.renders - actual.renders
      }
    }
  }
  return { totals }
}

Object.assign(globalThis, { compareSessions })
