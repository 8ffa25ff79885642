// Runs in the browser: mounts a page of a library's components, acts on it, and describes it.
/* global Random, Vue, Vuetify */

const log = []
let app
let renders = 0

const XBox = {
  render(h) {
    return h('section', this.$slots.default)
  },
}

/** Libraries make ids of random numbers. Each step starts the same series, however often a render has drawn from it. */
function reseed(seed) {
  const random = new Random(seed)
  Math.random = () => random.fraction()
}

function mount(code) {
  const { render, staticRenderFns } = new Function('require', `${code}\nreturn { render, staticRenderFns }`)(
    () => window.runtime,
  )
  Vue.config.errorHandler = (error, vm, where) => log.push(`error in ${where}: ${error.message}`)
  Vue.mixin({
    updated() {
      log.push(`updated ${this.$options.name} ${this._uid}`)
    },
  })
  const renderOne = Vue.prototype._render
  Vue.prototype._render = function () {
    renders++
    return renderOne.call(this)
  }
  reseed(0)
  app = new Vue({
    render,
    staticRenderFns,
    vuetify: window.Vuetify && new Vuetify(),
    components: { XBox },
    data: {
      turn: 0,
      open: false,
      width: 700,
      on: false,
      number: 1,
      tab: 'a',
      otherTab: 'b',
      text: '',
      otherText: '',
      day: '',
      city: 'Oslo',
      chosen: ['Oslo'],
      cities: ['Oslo', 'Rome', 'Lima'],
      rows: [{ id: 1, name: 'one' }, { id: 2, name: 'two' }],
    },
    methods: { anchor: () => '#b' },
  }).$mount(document.body.appendChild(document.createElement('div')))
}

function act(action, seed, clickable) {
  reseed(seed)
  const any = (selector) => new Random(seed).pick([...document.querySelectorAll(selector)])
  const actions = {
    wait() {},
    toggle: () => (app.open = !app.open),
    resize: () => (app.width = app.width === 700 ? 320 : 700),
    count: () => app.number++,
    flip: () => (app.on = !app.on),
    resizeWindow: () => window.dispatchEvent(new Event('resize')),
    click: () => any(clickable)?.click(),
    type() {
      const input = any('textarea, input[type=text]:not([readonly])')
      if (!input) return
      input.focus()
      input.value += ` word ${seed}`
      input.dispatchEvent(new Event('input', { bubbles: true }))
    },
  }
  // The browser would take the focus from a hidden element on a frame of its own.
  if (action !== 'wait') document.activeElement.blur()
  actions[action]()
  // The page renders along with every action.
  app.turn++
}

function describeNode(node, lines) {
  if (node.nodeType !== Node.ELEMENT_NODE) return lines.push(`${node.nodeName} ${node.data}`)
  const attributes = node.getAttributeNames().map((name) => {
    const value = name === 'style' ? node.style.cssText.split(/; ?/).sort().join(';') : node.getAttribute(name)
    return `${name}="${value}"`
  })
  const state = 'value' in node ? [node.value, node.checked] : []
  lines.push(`<${node.localName} ${[...attributes.sort(), ...state].join(' ')}>`)
  node.childNodes.forEach((child) => describeNode(child, lines))
  lines.push(`</${node.localName}>`)
}

/** The DOM, and the hooks and errors since the last call. */
function observe() {
  const dom = []
  describeNode(document.body, dom)
  return JSON.stringify({ dom, hooks: log.splice(0), renders })
}

Object.assign(globalThis, { mount, act, observe })
