// Renders the app on the server, into the page that the client bundle hydrates.
const fs = require('node:fs')
const { createRenderer } = require('vue-server-renderer')
const { createApp } = require('./dist/server')

createRenderer()
  .renderToString(createApp())
  .then((html) => {
    const page = fs.readFileSync('public/index.html', 'utf8').replace('<div id="app"></div>', () => html)
    fs.writeFileSync('dist/index.html', page)
  })
