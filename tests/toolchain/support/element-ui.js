// A page made of element-ui's components, which are built from their .vue sources.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { serve } = require('../../../test-support/browser')
const { Project } = require('../../../test-support/project')

function elementUiProject() {
  const project = new Project()
  fs.cpSync(path.join(__dirname, '../element-ui'), project.directory, { recursive: true })
  project.write('compiler-options.json', '{}')
  return project
}

const click = (selector, hasText) => (page) =>
  page.locator(selector, { hasText }).locator('visible=true').first().click()

const STEPS = {
  'first sight': (page) => page.waitForSelector('.el-table__row'),
  'fail validation': click('button', 'Validate'),
  'type a name': (page) => page.getByPlaceholder('Name').pressSequentially('Grace'),
  'count up': click('.el-input-number__increase'),
  'open the select': click('.el-select'),
  'pick a fruit': click('.el-select-dropdown__item', 'Pear'),
  'close the select': click('.el-alert'),
  'open the cascader': click('.el-cascader'),
  'pick a country': click('.el-cascader-node', 'Norway'),
  'pick a city': click('.el-cascader-node', 'Oslo'),
  'open the date picker': click('.el-date-editor'),
  'pick a day': click('.el-date-table td.available', '20'),
  'tick a box': click('.el-checkbox', 'Fast'),
  'choose a size': click('.el-radio-button', 'Large'),
  'switch on': click('.el-switch'),
  'open a submenu': click('.el-submenu__title'),
  'open the tree': click('.el-tree-node__expand-icon'),
  'sort the table': click('th', 'Person'),
  'select a row': click('.el-table__row .el-checkbox'),
  'turn the page': click('.btn-next'),
  'change tabs': click('.el-tabs__item', 'Transfer'),
  'choose a person': click('.el-transfer-panel__item', 'Lin'),
  'move the person': click('.el-transfer__button:not(.is-disabled)'),
  unfold: click('.el-collapse-item__header'),
  'open the dialog': click('button', 'Review'),
}

/** Runs in the page: the whole body, once it has stayed the same for a while with no transition under way. */
async function settledHtml() {
  let html
  for (let calmFrames = 0; calmFrames < 12; ) {
    await new Promise(requestAnimationFrame)
    const now = document.body.innerHTML
    calmFrames = now === html && !/-(enter|leave)-active|collapse-transition/.test(now) ? calmFrames + 1 : 0
    html = now
  }
  // The library draws these ids at random.
  return html.replace(/(el-collapse-\w+|cascader-menu|el-popover|el-tooltip)-\d+/g, '$1')
}

/** Goes through every step on the built page, and returns the DOM after each. */
async function tour(browser, project) {
  project.write('dist/index.html', project.read('public/index.html'))
  fs.cpSync(project.path('node_modules/element-ui/lib/theme-chalk'), project.path('dist/theme'), { recursive: true })
  const server = await serve(project.path('dist'))
  // Tall enough that nothing scrolls, and so pop-ups are placed alike.
  const page = await browser.newPage({ viewport: { width: 1200, height: 3200 } })
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
  try {
    await page.goto(server.url)
    await page.addStyleTag({
      content: '*, ::before, ::after { transition: none !important; animation: none !important }',
    })
    const seen = {}
    for (const [name, step] of Object.entries(STEPS)) {
      await step(page)
      seen[name] = (await page.evaluate(settledHtml)).split(/(?=<)/)
    }
    const answers = {
      name: 'Grace',
      count: 2,
      fruit: ['Pear'],
      place: ['no', 'osl'],
      day: '2020-02-20',
      options: ['Fast'],
    }
    assert.deepEqual(JSON.parse(await page.textContent('#answers')), {
      ...answers,
      size: 'Large',
      on: true,
      colour: '#336699',
    })
    return seen
  } finally {
    await page.close()
    await server.close()
    assert.deepEqual(problems, [])
  }
}

module.exports = { elementUiProject, tour }
