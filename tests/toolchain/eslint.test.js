// The real ESLint, beside eslint-plugin-vue, in the Vue CLI example.
const assert = require('node:assert/strict')
const { after, before, describe, it } = require('node:test')
const { Project } = require('../../test-support/project')

const FLAT_CONFIG = `import vue from 'eslint-plugin-vue'
import vuepeg from 'vuepeg/eslint'

export default [...vue.configs['flat/vue2-essential'], ...vuepeg.configs['flat/recommended']]
`
const LIST = 'src/components/ProductList.vue'
const IN_PUG = 'src/components/ShopFooter.vue'

describe('ESLint', () => {
  const project = Project.example('vue-cli')
  const add = (packages) => project.run(`npm install -D -E ${packages} --prefer-offline --no-audit --no-fund`)
  before(async () => {
    await project.install()
    await add(`./${project.addTarball()}`)
  })
  after(() => project.remove())

  async function lint(command) {
    const { output } = await project.start(`${command} --format json --output-file report.json`).finished
    assert.ok(project.has('report.json'), output)
    const messages = JSON.parse(project.read('report.json')).flatMap((file) => file.messages)
    project.remove('report.json')
    return messages.filter(({ ruleId }) => !ruleId?.startsWith('vue/')).map(({ ruleId, line }) => `${line} ${ruleId}`)
  }

  async function assertFindsAndFixes(command) {
    assert.deepEqual(await lint(command), [])
    const sound = [LIST, IN_PUG].map((file) => project.read(file))
    const wrong = [
      sound[0].replace('<small>', '<small :id="this.products.length" :title="prodcut">'),
      sound[1].replace('"shown = !shown"', '"this.shown = !shown"'),
    ]
    const writeBoth = (texts) => [LIST, IN_PUG].forEach((file, index) => project.write(file, texts[index]))
    writeBoth(wrong)
    assert.deepEqual(await lint(command), ['5 vuepeg/undefined-name'])
    const withRuleOn = (text) => text.replace('<script>', '<script>/* eslint vuepeg/this-in-callback: warn */')
    writeBoth(wrong.map(withRuleOn))
    const [inList, inPug] = ['5 vuepeg/this-in-callback', '3 vuepeg/this-in-callback']
    assert.deepEqual(await lint(command), [inList, '5 vuepeg/undefined-name', inPug])
    assert.deepEqual(await lint(`${command} --fix`), ['5 vuepeg/undefined-name'])
    const fixed = [wrong[0].replace('this.', ''), sound[1]]
    assert.deepEqual([project.read(LIST), project.read(IN_PUG)], fixed.map(withRuleOn))
    const comment = '<!-- eslint-disable-next-line vuepeg/undefined-name -->\n'
    await project.withEdit(LIST, '<small', `${comment}<small`, async () => assert.deepEqual(await lint(command), []))
    writeBoth(sound)
  }

  it('7, with the configuration in package.json', async () => {
    const extended = '"plugin:vue/essential", "./node_modules/vuepeg/eslintrc.js"'
    await project.withEdit('package.json', '"plugin:vue/essential"', extended, () =>
      assertFindsAndFixes('npm run lint --'),
    )
  })

  it('8, with configs.recommended in .eslintrc.js', async () => {
    await add('eslint@8.57.1')
    const own = JSON.stringify(JSON.parse(project.read('package.json')).eslintConfig)
    project.write('.eslintrc.js', `module.exports = { ...${own}, ...require('vuepeg/eslint').configs.recommended }`)
    await assertFindsAndFixes('npm run lint --')
    project.remove('.eslintrc.js')
  })

  it('10, with a flat configuration', async () => {
    await project.run('npm uninstall eslint eslint-plugin-vue --no-audit --no-fund')
    await add('eslint@10.17.0 eslint-plugin-vue@10.14.0 vue-eslint-parser@10.5.1')
    project.write('eslint.config.mjs', FLAT_CONFIG)
    await assertFindsAndFixes('eslint src')
  })
})
