// What both editors share: the basic set-up, and a range that can be highlighted.
import { syntaxHighlighting } from '@codemirror/language'
import { EditorState, StateEffect, StateField, Transaction } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import { minimalSetup } from 'codemirror'

/** @typedef {import('./types').Place} Place */

/** @type {import('@codemirror/state').StateEffectType<Place | null>} */
const pointAt = StateEffect.define()
const mark = Decoration.mark({ class: 'pointed' })

const pointed = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(pointAt))
    if (!effect) return docChanged ? Decoration.none : marks
    const { start = 0, end = 0 } = effect.value ?? {}
    return start < end && end <= newDoc.length ? Decoration.set(mark.range(start, end)) : Decoration.none
  },
  provide: (field) => EditorView.decorations.from(field),
})

/**
 * @param {HTMLElement} parent
 * @param {string} label
 * @param {import('@codemirror/state').Extension[]} own
 */
export function createEditor(parent, label, own) {
  const extensions = [
    minimalSetup,
    syntaxHighlighting(classHighlighter),
    // A CR stays in the text, as it does for the compiler, and so the offsets of the two agree.
    EditorState.lineSeparator.of('\n'),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': label }),
    pointed,
    own,
  ]
  return new EditorView({ parent, extensions })
}

/** @type {(editor: EditorView, text: string) => void} */
export function setText(editor, text) {
  const { doc } = editor.state
  // Undo is for typing. It must not take a link's text away.
  const annotations = Transaction.addToHistory.of(false)
  if (doc.toString() !== text) editor.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations })
}

/** @type {(editor: EditorView, place: Place | null) => void} */
export const highlight = (editor, place) => editor.dispatch({ effects: pointAt.of(place) })
