// Redraws docs/playground.png, after `npm run playground -- --build`.
const path = require('node:path')
const { launch, serve } = require('../test-support/browser')

const source = `<div class="todos">
  <h1>Things <em>to do</em></h1>
  <ul>
    <li v-for="todo in todos" :key="todo.id">
      {{ todo.title | capitalize }}
      <button @click.stop="remove(todo)">Remove</button>
    </li>
  </ul>
  <a href="/lists/{{ id }}">Share</a>
</div>`

async function main() {
  const [browser, server] = await Promise.all([launch(), serve(path.join(__dirname, 'dist'))])
  const page = await browser.newPage({ viewport: { width: 1280, height: 560 } })
  await page.goto(`${server.url}#${new URLSearchParams({ source, form: 'module' })}`)
  await page.locator('#code').getByText("'button'").hover()
  await page.screenshot({ path: path.join(__dirname, '../docs/playground.png') })
  await Promise.all([browser.close(), server.close()])
}

main()
