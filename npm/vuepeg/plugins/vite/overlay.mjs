// Runs in the page, and shows warnings in Vite's overlay. Sent as errors, they would hide a real one, and the first hot
// update would reload the page.

// @ts-expect-error Vite provides it, where it finds it spelled just so.
const hot = import.meta.hot
const TAG = 'vite-error-overlay'

/** @type {HTMLElement | undefined} */
let overlay
/** An overlay that has been closed stays so until the warnings change. */
let shown = ''

hot.on('vuepeg:warnings', (/** @type {{ messages: string[] }} */ { messages }) => {
  const message = messages.map((text) => `warning: ${text}`).join('\n\n')
  if (message === shown) return
  overlay?.remove()
  const Overlay = customElements.get(TAG)
  if (!Overlay || document.querySelector(TAG)) return
  shown = message
  if (message) overlay = document.body.appendChild(new Overlay({ plugin: 'vuepeg', message, stack: '' }))
})

hot.on('vite:beforeUpdate', () => {
  if (overlay?.isConnected) shown = ''
  overlay?.remove()
})

hot.send('vuepeg:ready')
