// Drives the playground as a visitor would.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { after, before, test } = require('node:test')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { buildPage } = require('../../playground/build')
const { launch, serve } = require('../../test-support/browser')
const { ROOT } = require('../support/command')

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vuepeg-playground-'))
let browser, server

before(async () => {
  // In a subfolder, as on GitHub Pages.
  await buildPage(path.join(folder, 'vuepeg'))
  ;[browser, server] = await Promise.all([launch(), serve(folder)])
})
after(async () => {
  await Promise.all([browser?.close(), server?.close()])
  fs.rmSync(folder, { recursive: true })
})

/** Fails the test for an error in the page, or a request to anywhere else. */
async function visit(t, state, settings = { viewport: { width: 1280, height: 900 } }) {
  const [page, problems] = [await browser.newPage(settings), []]
  page.setDefaultTimeout(20_000)
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
  page.on('request', (request) => request.url().startsWith(`${server.url}vuepeg/`) || problems.push(request.url()))
  t.after(() => page.close().then(() => assert.deepEqual(problems, [])))
  await page.goto(typeof state === 'string' ? state : `${server.url}vuepeg/#${new URLSearchParams(state)}`)
  await page.waitForSelector('#source .cm-content')
  return page
}

const textOf = async (page, editor) => (await page.locator(`#${editor} .cm-line`).allTextContents()).join('\n')
const rowsOf = async (page) => (await page.locator('#rows > *').allTextContents()).map((text) => text.trim())
const pointed = async (page) => (await page.locator('#source .pointed').allTextContents()).join('')
const showTab = (page, name) => page.getByRole('tab', { name }).click()

/** Moves the pointer to the middle of the first `text` in the generated code. */
async function pointAtCode(page, text) {
  const { x, y } = await page.evaluate((text) => {
    const line = [...document.querySelectorAll('#code .cm-line')].find((line) => line.textContent.includes(text))
    const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT)
    let at = line.textContent.indexOf(text) + (text.length >> 1)
    while (at >= nodes.nextNode().length) at -= nodes.currentNode.length
    const range = new Range()
    range.setStart(nodes.currentNode, at)
    range.setEnd(nodes.currentNode, at + 1)
    const { left, right, top, bottom } = range.getBoundingClientRect()
    return { x: (left + right) / 2, y: (top + bottom) / 2 }
  }, text)
  await page.mouse.move(x, y)
}

test('each view follows the typing', async (t) => {
  const page = await visit(t, { source: '' })
  const template = '<div><p><b>a</b></p><input v-model="c"></div>'
  await page.getByRole('textbox', { name: 'Source' }).click()
  await page.keyboard.type(template.slice(0, -1))
  assert.match(await page.textContent('#status'), /error/)
  await page.keyboard.type('>')
  assert.equal(await page.textContent('#status'), 'No problems')

  const listed = ({ render, staticRenderFns }) =>
    [`// render\n${render}\n`, ...staticRenderFns.map((code, at) => `// staticRenderFns[${at}]\n${code}\n`)].join('\n')
  assert.equal(await textOf(page, 'code'), listed(reference.compile(template)))
  await page.getByLabel('server').check()
  assert.equal(await textOf(page, 'code'), listed(reference.ssrCompile(template)))
  await page.getByLabel('module', { exact: true }).check()
  assert.match(await textOf(page, 'code'), /_vm\._m\(0\).*export \{ render, staticRenderFns \}/s)

  await showTab(page, 'Matches')
  assert.ok((await rowsOf(page)).includes('directive "v-model"'))
  await showTab(page, 'Tree')
  assert.deepEqual((await rowsOf(page)).slice(0, 3), ['<div>', '<p> static root', '<b> static'])
  await showTab(page, 'What is rebuilt')
  assert.match((await rowsOf(page)).at(-1), /^rebuilt <input>\[v-model\] v-model="c": with v-model, Vue resets/)
})

test('a diagnostic is underlined in its place, with its fix', async (t) => {
  const source = '<template>\r\n  <p title="😀">\r\n    <b v-else>a</b>\r\n  </p>\r\n</template>'
  const page = await visit(t, { source, kind: 'component' })
  const [{ help }] = vuepeg.check(source, { filename: 'a.vue' }).errors
  assert.equal((await page.locator('.cm-lintRange-error').allTextContents()).join(''), 'v-else')
  await page.locator('.cm-lintRange-error').first().hover()
  assert.ok((await page.textContent('.cm-tooltip-lint')).includes(`Fix: ${help}`))
  await page.getByRole('button', { name: /error stray-else 3:8/ }).click()
  assert.equal(await page.evaluate('getSelection().toString()'), 'v-else')
})

test('pointing at a node or at code highlights its source', async (t) => {
  const item = '<li v-for="item in items" @click="save(item)">汉😀 plain</li>'
  const source = `<script>'😀'</script>\n<template>\n  <ul>\n    ${item}\n  </ul>\n</template>`
  const page = await visit(t, { source, kind: 'component' })
  for (const form of ['function', 'module', 'server']) {
    await page.getByLabel(form, { exact: true }).check()
    const expected = { items: 'items', ...(form === 'server' ? { '<li': item } : { "'li'": item, save: 'save' }) }
    for (const [code, text] of Object.entries({ ...expected, ...(form !== 'server' && { plain: '汉😀 plain' }) })) {
      await pointAtCode(page, code)
      assert.equal(await pointed(page), text, `${code} in ${form} code`)
    }
  }
  for (const [tab, row, text] of [
    ['Tree', '· on', '@click="save(item)"'],
    ['Matches', 'directive "@click"', '@click'],
    ['What is rebuilt', 'block <li>', item],
  ]) {
    await showTab(page, tab)
    assert.equal(await pointed(page), '')
    await page.getByRole('option', { name: row }).hover()
    assert.equal(await pointed(page), text)
  }
})

test('every option and syntax switch is there', async (t) => {
  const page = await visit(t, {})
  const names = await page.$$eval('#options [name]', (all) => all.map(({ name }) => name))
  const docs = fs.readFileSync(path.join(ROOT, 'docs/api.md'), 'utf8').split('## Options')[1]
  const documented = docs.match(/^\| `[^|]+/gm).flatMap((cell) => cell.match(/\w+/g))
  // Hooks and preprocessors are code, and the rest change nothing that the page shows.
  const leftOut = `modules directives mustUseProp compiler preprocessLang preprocessOptions outputSourceRange source
    filename compilerOptions isProduction prettify syntax`.split(/\s+/)
  const wanted = new Set([...documented.filter((name) => !leftOut.includes(name)), ...syntaxSwitches()])
  assert.deepEqual(names.sort(), [...wanted].sort())
})

function syntaxSwitches() {
  try {
    vuepeg.compile('', { syntax: ['?'] })
  } catch ({ message }) {
    return message.split('Choose from: ')[1].split(', ')
  }
}

test('a link reproduces the text, the options and the view', async (t) => {
  const source = '<p :id>\r\n  [[ a ]] &amp; 100% #+</p>'
  const page = await visit(t, { source })
  await page.getByRole('button', { name: 'Options' }).click()
  await page.getByLabel('delimiters').fill('[[ ]]')
  await page.getByLabel('same-name').check()
  await page.getByLabel(/^whitespace/).selectOption('condense')
  await page.getByLabel('bindings').fill('{')
  assert.match(await page.textContent('#status'), /`bindings` is not JSON/)
  await page.getByLabel('bindings').fill('')
  const { render } = vuepeg.compile(source, { delimiters: ['[[', ']]'], syntax: ['same-name'], whitespace: 'condense' })
  assert.equal(await textOf(page, 'code'), `// render\n${render}\n`)
  await showTab(page, 'Tree')
  await page.waitForURL(/view=tree/)

  const other = await visit(t, page.url())
  assert.deepEqual(await rowsOf(other), await rowsOf(page))
  assert.equal(await other.textContent('#show-options'), 'Options (3)')
  assert.equal(new URLSearchParams(new URL(other.url()).hash.slice(1)).get('source'), source)
})

test('a pasted .vue file is taken for one, and undo stops at the text of the link', async (t) => {
  const page = await visit(t, { source: '<p/>' })
  const editor = page.getByRole('textbox', { name: 'Source' })
  await editor.press('ControlOrMeta+a')
  await editor.evaluate((editor) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', '<script></script>\r\n<template><b/></template>')
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData }))
  })
  assert.equal(await textOf(page, 'source'), '<script></script>\n<template><b/></template>')
  assert.match(await textOf(page, 'code'), /return _c\('b'\)/)
  for (const presses of [1, 2]) {
    await editor.press('ControlOrMeta+z')
    assert.equal(await textOf(page, 'source'), '<p/>', `after ${presses}`)
  }
  assert.match(await page.textContent('#hint'), /no <template> block/)
})

test('a link that is damaged shows what it can', async (t) => {
  const page = await visit(t, `${server.url}vuepeg/#source=%3Cp/%3E&view=x&form=%E0%A4&__proto__=a&target=3`)
  assert.equal(await textOf(page, 'source'), '<p/>')
  assert.match(await page.textContent('#status'), /`options.target` must be/)
})

test('each example has problems only if it is about them, and Back undoes it', async (t) => {
  const page = await visit(t, { source: '<mine/>' })
  const names = await page.locator('#examples button').allTextContents()
  assert.ok(names.length >= 4)
  for (const name of names) {
    await page.getByRole('button', { name }).click()
    await page.waitForFunction(() => !document.querySelector('#source').textContent.includes('mine'))
    const expected = { Mistakes: /error/, Corrections: /^4 corrections$/ }[name] ?? /^No problems$/
    assert.match(await page.textContent('#status'), expected, name)
    await page.goBack()
    await page.locator('#source', { hasText: '<mine/>' }).waitFor()
  }
})

test('it works by keyboard', async (t) => {
  const page = await visit(t, { source: '<p>{{ abc }}<b/></p>' })
  async function tabTo(selector) {
    for (let presses = 0; presses < 20; presses++) {
      await page.keyboard.press('Tab')
      if (await page.locator(`${selector}:focus`).count()) return
    }
    assert.fail(`Tab never reaches ${selector}`)
  }
  await tabTo('#source .cm-content')
  await tabTo('#code .cm-content')
  const code = await textOf(page, 'code')
  for (let at = 0; at < code.indexOf('abc'); at++) await page.keyboard.press('ArrowRight')
  assert.equal(await pointed(page), 'abc')
  await page.keyboard.type('x')
  assert.equal(await textOf(page, 'code'), code)

  await tabTo('[role=tab]')
  await page.keyboard.press('ArrowLeft')
  await tabTo('#rows')
  await page.keyboard.press('End')
  assert.equal(await pointed(page), '<b/>')
})

test('it fits a narrow screen, and follows the colour scheme', async (t) => {
  const source = `<p a="${'b'.repeat(300)}"><${'c'.repeat(300)}></p>`
  const brightness = []
  for (const colorScheme of ['light', 'dark']) {
    const page = await visit(t, { source }, { viewport: { width: 320, height: 640 }, colorScheme })
    await page.getByRole('button', { name: 'Options' }).click()
    for (const tab of ['Matches', 'Tree', 'Code']) {
      await showTab(page, tab)
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320)
    }
    const colours = await page.$eval('body', (body) => {
      const { backgroundColor, color } = getComputedStyle(body)
      return [backgroundColor, color]
    })
    brightness.push(colours.map((colour) => Number(colour.match(/\d+/)) > 128))
  }
  assert.deepEqual(brightness, [[true, false], [false, true]])
})

test("a template's text stays text", async (t) => {
  const markup = "<img src=x onerror=document.title='run'>"
  for (const source of [`<p v-foo="'${markup}'">${markup}</p>`, `<p :a="${markup}">{{ document.title = 'run' }}</p>`]) {
    const page = await visit(t, { source, delimiters: '{{ }}', scopeId: markup })
    for (const tab of ['Matches', 'Tree', 'Code']) {
      await showTab(page, tab)
      assert.ok((await page.textContent('#panel')).includes('onerror'), tab)
    }
    await showTab(page, 'What is rebuilt')
    assert.deepEqual([await page.title(), await page.locator('img[src]').count()], ['vuepeg playground', 0])
  }
})

test('a template that is too deep or very long leaves it working', async (t) => {
  const page = await visit(t, { source: `<p>${'<x-y v-if="a" v-for="a in a" v-slot="b">'.repeat(499)}` })
  assert.match(await page.textContent('#problems'), /too-deep-for-wasm/)
  await page.goto(`${server.url}vuepeg/#${new URLSearchParams({ source: `<p>${'<b/>\n'.repeat(3000)}</p>` })}`)
  await showTab(page, 'Tree')
  assert.match(await page.textContent('#hint'), /first 2000 rows\. 4000 more/)
  await page.getByRole('textbox', { name: 'Source' }).pressSequentially('abc')
  await page.locator('#status', { hasText: '1 error' }).waitFor()
})
