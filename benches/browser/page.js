// Runs in the browser, in a page that has one contestant: a Vue and the render functions compiled for it.
/* global Vue */

const range = (count) => Array.from({ length: count }, (_, index) => index)
const named = (prefix, count, value) => Object.fromEntries(range(count).map((index) => [prefix + index, value]))

const DATA = {
  table: () => ({ rows: range(1000).map((id) => ({ id, label: `row ${id}` })) }),
  page: () => ({ totals: named('card', 100, 0) }),
  form: () => ({ form: named('field', 20, ''), cities: range(8).map((index) => `City ${index}`) }),
}

let turn = 0
let current

function relabel({ rows }, every) {
  for (let index = 0; index < rows.length; index += every) rows[index].label = `row ${index} ${turn}`
}

const WORK = {
  select: (vm) => (vm.selected = (turn * 37) % 1000),
  swap: ({ rows }) => rows.splice(1, 1, ...rows.splice(998, 1, rows[1])),
  tenth: (vm) => relabel(vm, 10),
  all: (vm) => relabel(vm, 1),
  one: (vm) => vm.totals[`card${(turn * 37) % 100}`]++,
  type() {
    const input = document.querySelector('input')
    input.value = `text ${turn}`
    input.dispatchEvent(new Event('input'))
  },
}

/** Replaces the page's app with a new one. Returns the milliseconds that mounting took. */
function start(name) {
  current?.unmount()
  const holder = document.createElement('div')
  // Hidden, so that the browser spends no time on layout between updates.
  holder.hidden = true
  document.body.replaceChildren(holder)
  const data = { ...DATA[name](), selected: -1 }
  const options = { ...window.compiled[name], data: () => data, methods: { select() {}, remove() {} } }

  const began = performance.now()
  if (Vue.createApp) {
    const app = Vue.createApp(options)
    current = { vm: app.mount(holder), unmount: () => app.unmount() }
  } else {
    const vm = new Vue(options).$mount()
    holder.append(vm.$el)
    current = { vm, unmount: () => vm.$destroy() }
  }
  return performance.now() - began
}

/** The milliseconds that each of `count` updates took, from the change of state to the end of the patch. */
async function measure({ name, work, count }) {
  const times = []
  while (times.length < count) {
    turn++
    if (work === 'mount') {
      times.push(start(name))
      continue
    }
    const began = performance.now()
    WORK[work](current.vm)
    await Vue.nextTick()
    times.push(performance.now() - began)
  }
  return times
}

const markup = () => document.body.innerHTML

Object.assign(globalThis, { start, measure, markup })
