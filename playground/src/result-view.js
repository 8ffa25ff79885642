// The tabs, and the view that each one shows.
import { createCodeView } from './code-view.js'
import { byId } from './dom.js'
import { createRowsView } from './rows-view.js'

/** @typedef {import('./types').State} State */
/** @typedef {import('./types').Inspection} Inspection */

const tabs = [...byId('tabs').querySelectorAll('button')]
export const VIEWS = tabs.map((tab) => tab.value)

/** @type {(state: State) => boolean} */
const hasSwitches = (state) => state.optimize === 'blocks' || state.skipUnchangedChildren === 'true'

/** @type {(state: State, inspection: Inspection, list?: import('./types').List) => string} */
function hint(state, { code, errors, tips }, list) {
  if (list ? list.rows.length === 0 : code === null) {
    if (errors.length + tips.length > 0) return 'There is nothing to show. See the problems under the source.'
    return state.kind === 'component' ? 'The file has no <template> block, or an empty one.' : 'The template is empty.'
  }
  if (!list) return hasSwitches(state) && state.form !== 'module' ? 'Blocks and skipping apply to a module only.' : ''
  if (list.omitted > 0) return `These are the first ${list.rows.length} rows. ${list.omitted} more are left out.`
  return state.view === 'updates' ? "In a module with optimize: 'blocks' and skipUnchangedChildren:" : ''
}

/**
 * @param {import('./types').Point} point
 * @param {(change: State) => void} change
 */
export function createResultView(point, change) {
  const [showCode, showRows] = [createCodeView(point), createRowsView(point)]
  tabs.forEach((tab, index) => {
    tab.setAttribute('aria-controls', 'panel')
    tab.onclick = () => change({ view: tab.value })
    tab.onkeydown = ({ key }) => {
      const wanted = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[key]
      const next = wanted === undefined ? undefined : tabs.at(wanted)
      next?.focus()
      next?.click()
    }
  })

  /** @type {(state: State, inspection: Inspection, hasFailed: boolean) => void} */
  return (state, inspection, hasFailed) => {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab.value === state.view)
      tab.tabIndex = tab.value === state.view ? 0 : -1
    }
    const title = (byId('panel').ariaLabel = String(tabs[VIEWS.indexOf(state.view)].textContent))
    const view = /** @type {'code' | 'matches' | 'tree' | 'updates'} */ (state.view)
    const list = view === 'code' ? undefined : inspection[view]
    byId('code').hidden = byId('form').hidden = Boolean(list)
    byId('rows').hidden = !list
    byId('hint').textContent = hasFailed ? 'See the message above the source.' : hint(state, inspection, list)
    byId('hint').hidden = !byId('hint').textContent
    if (list) showRows(title, list.rows, state.view === 'tree')
    else showCode(state.source, inspection)
  }
}
