// A list of matches or nodes. The pointer or the arrow keys pick a row, which highlights its source.
import { badge, byId, element } from './dom.js'

/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15, End: Infinity, Home: -Infinity }

/** @param {import('./types').Point} point */
export function createRowsView(point) {
  const list = byId('rows')
  /** @type {import('./types').Row[]} */
  let rows = []
  let picked = -1

  /** @param {number} index */
  function pick(index) {
    list.children[picked]?.setAttribute('aria-selected', 'false')
    picked = index
    list.children[picked]?.setAttribute('aria-selected', 'true')
    list.setAttribute('aria-activedescendant', list.children[picked]?.id ?? '')
    point(rows[picked]?.place ?? null)
  }

  list.onkeydown = (event) => {
    if (!Object.hasOwn(STEPS, event.key)) return
    event.preventDefault()
    pick(Math.max(0, Math.min(picked + STEPS[event.key], rows.length - 1)))
    list.children[picked]?.scrollIntoView({ block: 'nearest' })
  }
  list.onfocus = () => pick(Math.max(picked, 0))
  list.onblur = () => pick(-1)
  list.onmouseleave = () => document.activeElement === list || pick(-1)

  /** @type {(name: string, given: import('./types').Row[], isLabelLast: boolean) => void} */
  return (name, given, isLabelLast) => {
    ;[rows, picked] = [given, -1]
    list.ariaLabel = name
    const items = rows.map(({ depth, label, text, notes }, index) => {
      const words = isLabelLast ? [text, ' ', badge(label)] : [badge(label), ' ', text]
      const attributes = { role: 'option', id: `row-${index}`, style: `--depth: ${depth}` }
      const item = element('div', attributes, ...words, ...notes.map((note) => element('small', {}, note)))
      // Unlike `mouseenter`, this leaves a row alone that scrolls under a resting pointer.
      item.onmousemove = () => index === picked || pick(index)
      return item
    })
    list.replaceChildren(...items)
  }
}
