// Runs in the page, and shows warnings in Vite's overlay. Sent as errors, they would hide a real one, and the first hot
// update would reload the page.

// @ts-expect-error Vite provides it, where it finds it spelled just so.
const hot = import.meta.hot
const TAG = 'vite-error-overlay'

/** @type {HTMLElement | undefined} */
let overlay
/** An overlay that has been closed stays so until the warnings change. */
let shown = ''
/** @type {{ file: string, text: string }[]} The server's, which are for any component that a page has ever loaded. */
let warnings = []
/** @type {Set<string>} */
const inThisPage = new Set()

function show() {
  const message = warnings.flatMap(({ file, text }) => (inThisPage.has(file) ? `warning: ${text}` : [])).join('\n\n')
  if (message === shown) return
  overlay?.remove()
  const Overlay = customElements.get(TAG)
  if (!Overlay || document.querySelector(TAG)) return
  shown = message
  if (message) overlay = document.body.appendChild(new Overlay({ plugin: 'vuepeg', message, stack: '' }))
}

/** @type {(file: string, itsHot: { prune: (whenUnused: () => void) => void }) => void} Each component calls it. */
export default function watch(file, itsHot) {
  itsHot.prune(() => {
    inThisPage.delete(file)
    show()
  })
  if (inThisPage.has(file)) return
  inThisPage.add(file)
  show()
}

hot.on('vuepeg:warnings', (/** @type {{ warnings: typeof warnings }} */ data) => {
  warnings = data.warnings
  show()
})

hot.on('vite:beforeUpdate', () => {
  if (overlay?.isConnected) shown = ''
  overlay?.remove()
})

hot.send('vuepeg:ready')
