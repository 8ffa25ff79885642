// The controls that hold the state: the options' form, and the radio buttons.
import { byId, element } from './dom.js'

/** @typedef {import('./types').Option} Option */

/** @param {Option} option */
function control({ name, initial, choices, example = '', summary }) {
  if (initial !== undefined) {
    const help = summary ? [element('small', {}, summary)] : []
    return element('label', {}, element('input', { type: 'checkbox', name }), name, ...help)
  }
  const choice = (/** @type {string} */ value) => element('option', { value }, value || '(default)')
  const field = choices
    ? element('select', { name }, ...['', ...choices].map(choice))
    : element('input', { type: 'text', name, placeholder: example, spellcheck: 'false', autocapitalize: 'off' })
  return element('label', {}, name, field)
}

const controls = () => /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll('fieldset [name]'))

/**
 * @param {Option[]} options
 * @param {(change: import('./types').State) => void} change
 */
export function addControls(options, change) {
  for (const group of new Set(options.map((option) => option.group))) {
    const own = options.filter((option) => option.group === group)
    byId('options').append(element('fieldset', {}, element('legend', {}, group), ...own.map(control)))
  }
  for (const input of controls()) {
    input.oninput = () => change({ [input.name]: input.type === 'checkbox' ? String(input.checked) : input.value })
  }
  byId('options').onsubmit = (event) => event.preventDefault()
  byId('show-options').onclick = () => {
    byId('options').hidden = !byId('options').hidden
    byId('show-options').ariaExpanded = String(!byId('options').hidden)
  }
}

/**
 * @param {import('./types').State} state
 * @param {number} changedOptions Shown on the button, since a link may set options that are out of sight.
 */
export function showControls(state, changedOptions) {
  for (const input of controls()) {
    const value = state[input.name]
    if (input.type === 'checkbox') input.checked = value === 'true'
    else if (input.type === 'radio') input.checked = value === input.value
    else if (input.value !== value) input.value = value
  }
  byId('show-options').textContent = changedOptions > 0 ? `Options (${changedOptions})` : 'Options'
}
