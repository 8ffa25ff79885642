// Runs in the browser: mounts a case, takes its steps, and reads the page.
/* global componentOf */

function scopeOf(host, vm, calls) {
  const $ = (selector) => (selector ? host.querySelector(selector) : host.firstElementChild)
  return {
    vm,
    calls,
    seen: [],
    get el() {
      return $()
    },
    $,
    $$: (selector) => [...host.querySelectorAll(selector)],
    text: (selector) => $(selector).textContent,
    attr: (selector, name) => $(selector).getAttribute(name),
    css: (selector, name) => $(selector).style.getPropertyValue(name).replace(/\s+/g, ' ').trim(),
  }
}

const run = (statements, scope) => new Function('scope', `with (scope) { ${statements} }`)(scope)
const evaluate = (expression, scope) => JSON.parse(JSON.stringify(run(`return (${expression})`, scope)) ?? 'null')

async function takeStep(step, scope) {
  const fire = (selector, name) =>
    scope.$(selector).dispatchEvent(new MouseEvent(name, { bubbles: true, cancelable: true }))
  for (const [path, value] of Object.entries(step.set ?? {})) run(`vm.${path} = ${JSON.stringify(value)}`, scope)
  if (step.click) fire(step.click, 'click')
  if (step.fire) fire(step.fire, step.event)
  if (step.type) {
    scope.$(step.type).value = step.text
    fire(step.type, 'input')
  }
  if (step.run) run(step.run, scope)
  if (step.see) scope.seen.push(evaluate(step.see, scope))
  await new Promise((resolve) => setTimeout(resolve))
}

/** What the case's expression gives at the end, and in served HTML if the case is the server's. Or the first fault. */
async function playInPage({ row, script, html }) {
  const { Vue, runtime } = globalThis
  const [faults, calls, values] = [[], [], []]
  const fail = (fault) => void faults.push(String(fault.message ?? fault))
  Object.assign(Vue.config, { errorHandler: fail, warnHandler: fail })
  const host = document.body.appendChild(document.createElement('main'))
  host.innerHTML = html ?? '<div></div>'
  const first = host.firstChild
  let vm
  try {
    if (row.mode === 'server' && html) values.push(evaluate(row.expect.expr, scopeOf(host, null, calls)))
    vm = new Vue(componentOf(row, script, runtime, calls)).$mount(first)
    if (html && vm.$el !== first) fail('hydration gave up')
    const scope = scopeOf(host, vm, calls)
    for (const step of row.steps ?? []) await takeStep(step, scope)
    values.push(evaluate(row.expect.expr, scope))
  } catch (error) {
    fail(error)
  }
  vm?.$destroy()
  host.remove()
  return faults.length > 0 ? [`fault: ${faults[0]}`] : values
}

Object.assign(globalThis, { playInPage })
