// Builds elements. A string becomes a text node, so nothing that a template holds is ever read as HTML.

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value)
  made.append(...children)
  return made
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id))

/** @type {(label: string, words?: string) => HTMLElement} */
export const badge = (label, words = label) => element('b', { 'data-label': label }, words)
