// The editor that is typed in, and the problems under it.
import { html } from '@codemirror/lang-html'
import { vue } from '@codemirror/lang-vue'
import { setDiagnostics } from '@codemirror/lint'
import { EditorView, lineNumbers } from '@codemirror/view'
import { badge, byId, element } from './dom.js'
import { createEditor, highlight, setText } from './editor.js'

/** @typedef {import('./types').Diagnostic & { severity: 'error' | 'warning' | 'tip' | 'correction' }} Problem */

/** @type {(inspection: import('./types').Inspection) => Problem[]} */
const problemsOf = (inspection) =>
  /** @type {const} */ (['error', 'warning', 'tip', 'correction'])
    .flatMap((severity) => inspection[`${severity}s`].map((found) => ({ ...found, severity })))
    .sort((a, b) => a.start - b.start)

/** @type {(problem: Problem) => import('@codemirror/lint').Diagnostic} */
const underline = ({ start, end, severity, msg, help, code }) => ({
  from: start,
  to: end,
  severity: severity === 'tip' || severity === 'correction' ? 'info' : severity,
  message: `${msg}\nFix: ${help}`,
  source: code,
})

/** @param {(source: string, isPasted: boolean) => void} onEdit */
export function createSourceView(onEdit) {
  const editor = createEditor(byId('source'), 'Source', [
    vue({ base: html({ autoCloseTags: false, selfClosingTags: true }) }),
    lineNumbers(),
    // Windows puts CRLF on the clipboard whatever the text had.
    EditorView.clipboardInputFilter.of((text) => text.replaceAll('\r\n', '\n')),
    EditorView.updateListener.of(({ docChanged, transactions }) => {
      const isPasted = transactions.some((it) => it.isUserEvent('input.paste'))
      // An editor can't be changed while it reports a change.
      if (docChanged) queueMicrotask(() => onEdit(editor.state.doc.toString(), isPasted))
    }),
  ])

  /** @type {import('./types').Point} */
  function point(place) {
    highlight(editor, place)
    if (!place) return
    // Only the editor scrolls. On a narrow screen, the page would otherwise move away from the pointer.
    const { scrollDOM } = editor
    const { top, bottom } = editor.lineBlockAt(Math.min(place.start, editor.state.doc.length))
    const isInSight = bottom > scrollDOM.scrollTop && top < scrollDOM.scrollTop + scrollDOM.clientHeight - 20
    if (!isInSight) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3
  }

  /** @param {Problem} problem */
  function item({ severity, code, line, column, msg, help, start, end }) {
    const words = [badge(severity, `${severity} ${code}`), ` ${line}:${column} ${msg}`]
    const button = element('button', { type: 'button' }, ...words, element('span', {}, `Fix: ${help}`))
    button.onmouseenter = button.onfocus = () => point({ start, end })
    button.onmouseleave = button.onblur = () => point(null)
    button.onclick = () => {
      editor.dispatch({ selection: { anchor: start, head: end }, scrollIntoView: true })
      editor.focus()
    }
    return element('li', {}, button)
  }

  /** @type {(source: string, inspection: import('./types').Inspection) => void} */
  function show(source, inspection) {
    setText(editor, source)
    const problems = problemsOf(inspection)
    editor.dispatch(setDiagnostics(editor.state, problems.map(underline)))
    byId('problems').replaceChildren(...problems.map(item))
  }

  return { point, show }
}
