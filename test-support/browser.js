// Headless Chromium and a local web server, for tests and benchmarks.
const { once } = require('node:events')
const fs = require('node:fs')
const http = require('node:http')
const path = require('node:path')
const { chromium } = require('playwright-core')

const CONTENT_TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
}

// Left alone, Chromium calls its maker's account and update servers at every start.
const LOCAL_ONLY = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost', '--disable-quic']

/** The `chromium` on PATH, or else Playwright's own. */
const findChromium = () =>
  process.env.PATH.split(path.delimiter)
    .map((directory) => path.join(directory, 'chromium'))
    .concat(chromium.executablePath())
    .find((file) => fs.existsSync(file))

/** Starts a Chromium that reaches local servers only. The caller closes it. */
function launch(flags = []) {
  const executablePath = findChromium()
  if (!executablePath) throw new Error('No Chromium. Put `chromium` on PATH, or: npx playwright-core install chromium')
  return chromium.launch({ executablePath, args: [...LOCAL_ONLY, ...flags] })
}

/** Serves a request handler on a free local port. Resolves to `{ url, close }`; `url` ends in a slash. */
async function listen(handler) {
  const server = http.createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  }
}

/** Serves a folder, as `listen` does. `headers` go on every response. */
const serve = (directory, headers = {}) =>
  listen((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost')
    const file = path.join(directory, pathname.replace(/\/$/, '/index.html'))
    fs.readFile(file, (error, body) => {
      // Chromium asks for an icon unprompted, and logs an error if it is missing.
      if (error) return response.writeHead(pathname === '/favicon.ico' ? 204 : 404).end()
      const type = CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream'
      response.writeHead(200, { 'content-type': type, ...headers }).end(body)
    })
  })

/** Opens `url` in a fresh page. `problems` fills with its uncaught errors and console errors, Vue's warnings too. */
async function open(browser, url) {
  const page = await browser.newPage()
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
  await page.goto(url)
  return { page, problems }
}

module.exports = { findChromium, launch, listen, open, serve, LOCAL_ONLY }
