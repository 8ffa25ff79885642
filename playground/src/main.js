// Holds the state, and shows it: in the controls, the views and the address.
import { addressOf, stateAt } from './address.js'
import { loadCompiler } from './compiler.js'
import { addControls, showControls } from './controls.js'
import { badge, byId, element } from './dom.js'
import { EXAMPLES } from './examples.js'
import { VIEWS, createResultView } from './result-view.js'
import { createSourceView } from './source-view.js'

/** @typedef {import('./types').State} State */
/** @typedef {import('./types').Inspection} Inspection */

/** Safari stops a page that rewrites its address more often than this. */
const ADDRESS_DELAY_MS = 300
/** A long source that takes longer than this to show is shown when the typing pauses, not at each key. */
const [SHORT_SOURCE, SLOW_MS, PAUSE_MS] = [2000, 20, 200]
const CHOICES = { kind: ['template', 'component'], form: ['function', 'module', 'server'], view: VIEWS }
const NO_ROWS = { rows: [], omitted: 0 }
/** @type {Inspection} */
const NOTHING = {
  ...{ code: null, map: null, errors: [], warnings: [], tips: [], corrections: [] },
  ...{ matches: NO_ROWS, tree: NO_ROWS, updates: NO_ROWS },
}

/** @type {(inspection: Inspection) => string} */
function summary({ errors: error, warnings: warning, tips: tip, corrections: correction }) {
  const found = Object.entries({ error, warning, tip, correction }).filter(([, list]) => list.length > 0)
  return found.map(([noun, { length }]) => `${length} ${noun}${length > 1 ? 's' : ''}`).join(', ') || 'No problems'
}

/** @param {Awaited<ReturnType<typeof loadCompiler>>} compiler */
function start({ options, inspect, isComponent }) {
  const initialOptions = Object.fromEntries(options.map(({ name, initial = '' }) => [name, String(initial)]))
  /** @type {State} */
  const defaults = { source: '', kind: 'template', view: 'code', form: 'function', ...initialOptions }
  let state = defaults
  let [timer, showTimer, isSlow] = [0, 0, false]

  const sourceView = createSourceView((source, isPasted) => {
    if (source === state.source) return
    change({ source, kind: isPasted && isComponent(source) ? 'component' : state.kind }, isSlow)
  })
  const showResult = createResultView(sourceView.point, change)

  function show() {
    clearTimeout(showTimer)
    const started = performance.now()
    let inspection = NOTHING
    try {
      inspection = inspect(state)
      byId('status').textContent = summary(inspection)
    } catch (error) {
      byId('status').replaceChildren(badge('error', error.message))
    }
    showControls(state, options.filter(({ name }) => state[name] !== defaults[name]).length)
    sourceView.show(state.source, inspection)
    showResult(state, inspection, inspection === NOTHING)
    isSlow = state.source.length > SHORT_SOURCE && performance.now() - started > SLOW_MS
  }

  const writeAddress = () => history.replaceState(null, '', addressOf(state, defaults))

  /** @type {(changed: State, waitsForPause?: boolean) => void} */
  function change(changed, waitsForPause) {
    state = { ...state, ...changed }
    clearTimeout(showTimer)
    if (waitsForPause) showTimer = window.setTimeout(show, PAUSE_MS)
    else show()
    byId('copy').textContent = 'Copy link'
    clearTimeout(timer)
    timer = window.setTimeout(writeAddress, ADDRESS_DELAY_MS)
  }

  function readAddress() {
    clearTimeout(timer)
    state = location.hash ? stateAt(location.hash, defaults, CHOICES) : { ...defaults, ...Object.values(EXAMPLES)[0] }
    show()
  }

  addControls(options, change)
  for (const [name, example] of Object.entries(EXAMPLES)) {
    const button = byId('examples').appendChild(element('button', { type: 'button' }, name))
    // A step in the history, so that Back returns to what was typed.
    button.onclick = () => {
      writeAddress()
      location.hash = addressOf({ ...defaults, ...example }, defaults)
    }
  }
  byId('copy').onclick = async () => {
    writeAddress()
    const isCopied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false)
    byId('copy').textContent = isCopied ? 'Copied' : 'Copy the address'
  }
  window.onhashchange = readAddress
  readAddress()
}

loadCompiler().then(start, (error) => (byId('status').textContent = `The compiler did not load: ${error.message}`))
