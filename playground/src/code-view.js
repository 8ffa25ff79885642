// The generated code. The pointer or the cursor in it highlights the source.
import { javascript } from '@codemirror/lang-javascript'
import { EditorState } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { byId } from './dom.js'
import { createEditor, highlight, setText } from './editor.js'
import { linker } from './links.js'

/** @param {import('./types').Point} point */
export function createCodeView(point) {
  /** @type {ReturnType<typeof linker>} */
  let linkAt = () => undefined

  /** @param {number | null} at */
  function follow(at) {
    const link = at === null ? undefined : linkAt(at)
    highlight(editor, link?.code ?? null)
    point(link?.source ?? null)
  }

  /** @param {MouseEvent} event */
  function characterUnder({ clientX: x, clientY: y }) {
    const found = editor.posAndSideAtCoords({ x, y })
    return found && found.pos - Number(found.assoc < 0)
  }

  const editor = createEditor(byId('code'), 'Generated code', [
    javascript({ typescript: true }),
    EditorState.readOnly.of(true),
    // No keyboard slides up on a phone.
    EditorView.contentAttributes.of({ inputmode: 'none' }),
    EditorView.domEventObservers({
      mousemove: (event) => follow(characterUnder(event)),
      mouseleave: () => follow(null),
      blur: () => follow(null),
    }),
    EditorView.updateListener.of(({ selectionSet, state }) => {
      if (selectionSet) queueMicrotask(() => follow(state.selection.main.head))
    }),
  ])

  /** @type {(source: string, inspection: import('./types').Inspection) => void} */
  return (source, inspection) => {
    linkAt = linker(source, inspection)
    setText(editor, inspection.code ?? '')
  }
}
