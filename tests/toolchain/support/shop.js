// Clicks through the example shop, and records what the page shows after each step.
const assert = require('node:assert/strict')
const { open, serve } = require('../../../test-support/browser')

/** Runs in the page. Scope ids and asset hashes are left in: they don't depend on the compiler. */
function look() {
  const all = (selector) => [...document.querySelectorAll(selector)]
  return {
    html: document.querySelector('#app').outerHTML,
    fields: all('#app input, #app select').map(({ value, checked }) => [value, checked]),
    colours: all('#app :is(h1, h2, .price)').map((element) => getComputedStyle(element).color),
    focus: all('#app *').indexOf(document.activeElement),
  }
}

const STEPS = {
  async 'first sight'(page) {
    await page.waitForFunction(() => document.querySelector('#app')?.__vue__)
    await page.waitForFunction(() => [...document.images].every((image) => image.complete))
    assert.deepEqual(await page.$$eval('#app img', (all) => all.map((image) => image.naturalWidth > 0)), [true, true])
    assert.equal(await page.textContent('.delivery'), 'We deliver within 2 days.')
    assert.equal(await page.$eval('h1', (title) => getComputedStyle(title).color), 'rgb(42, 127, 98)')
    assert.equal(await page.$eval('.cheap', (price) => getComputedStyle(price).color), 'rgb(200, 0, 0)')
  },
  async search(page) {
    await page.getByPlaceholder('Search').pressSequentially(' bread')
    assert.deepEqual(await page.locator('.products b').allTextContents(), ['Rye bread', 'Bread rolls'])
  },
  async 'find nothing'(page) {
    await page.getByPlaceholder('Search').press('x')
    await page.getByText('Nothing matches.').waitFor()
  },
  'clear the search': (page) => page.getByPlaceholder('Search').press('Escape'),
  async 'fill the basket'(page) {
    for (const name of ['Rye bread', 'Crème fraîche', 'Rye bread', 'Bread rolls']) {
      await page.getByLabel(`Add ${name}`).click()
    }
    await page.getByLabel('Paper bag').check()
    assert.equal(await page.textContent('.total'), 'Total: €10.10')
  },
  'remove a line': (page) => page.getByLabel('Remove Crème fraîche').click(),
  'close a panel': (page) => page.getByText('Shelves').click(),
  async 'fill in the form'(page) {
    await page.getByLabel('Name').fill('Ada')
    await page.getByLabel('Tip').fill('2')
    await page.getByLabel('Delivery').selectOption('bicycle')
    await page.getByLabel('Recipe card').check()
  },
  async order(page) {
    await page.getByRole('button', { name: 'Order' }).click()
    assert.deepEqual(JSON.parse(await page.textContent('.receipt')), {
      name: 'Ada',
      tip: 2,
      delivery: 'bicycle',
      extras: ['Recipe card'],
      lines: [
        { name: 'Rye bread', count: 2 },
        { name: 'Bread rolls', count: 1 },
      ],
    })
  },
  async 'show the opening days'(page) {
    await page.getByText('Show opening days').click()
    assert.deepEqual(await page.locator('footer li').allTextContents(), ['Mon', 'Wed', 'Sat'])
  },
}

/** Goes through every step at `url`. `inspect` may then look at the page. Vue must not warn, nor the page throw. */
async function clickThrough(browser, url, inspect) {
  const { page, problems } = await open(browser, url)
  try {
    const seen = {}
    for (const [name, step] of Object.entries(STEPS)) {
      await step(page)
      seen[name] = await page.evaluate(look)
    }
    await inspect?.(page)
    return seen
  } finally {
    await page.close()
    assert.deepEqual(problems, [])
  }
}

/** Clicks through the project's `dist` folder. A build without a page of its own gets the one in `public`. */
async function clickThroughBuild(browser, project, inspect) {
  if (!project.has('dist/index.html')) project.write('dist/index.html', project.read('public/index.html'))
  const server = await serve(project.path('dist'))
  try {
    return await clickThrough(browser, server.url, inspect)
  } finally {
    await server.close()
  }
}

/** Builds the shop with this command, checks who compiled it, and clicks through it. */
async function buildAndClick(browser, project, assertCompiler, command, { env, inspect } = {}) {
  project.remove('dist')
  assertCompiler(await project.run(command, env), project.components('src'))
  return clickThroughBuild(browser, project, inspect)
}

module.exports = { buildAndClick, clickThrough, clickThroughBuild }
