// Builds elements. A string becomes a text node, so nothing that a template holds is ever read as HTML.
import element from 'crelt'

export { element }

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id))

/** @type {(label: string, words?: string) => HTMLElement} */
export const badge = (label, words = label) => element('b', { 'data-label': label }, words)
