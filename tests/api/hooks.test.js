const assert = require('node:assert/strict')
const { test } = require('node:test')
const i18nExtensions = require('@intlify/vue-i18n-extensions')
const sfc = require('@vue/compiler-sfc')
const { SourceMapConsumer } = require('source-map-js')
const removeAttributes = require('vue-remove-attributes')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { Session } = require('../../npm/vuepeg/hooks/session.js')
const { templates } = require('../../test-support/corpus')
const { uncorrected } = require('../support/corrections')
const { samples } = require('../support/generator')

const code = ({ render, staticRenderFns }) => ({ render, staticRenderFns })

function assertSameCode(template, options, method = 'compile') {
  const ours = vuepeg[method](template, options)
  const theirs = reference[method](template, options)
  assert.deepEqual(code(ours), code(theirs), template)
  if (theirs.errors.length === 0) assert.deepEqual(ours.errors, [], template)
  return ours
}

const codesOf = (template, options) =>
  vuepeg.compile(template, { ...options, outputSourceRange: true }).errors.map((error) => `${error.code}: ${error.msg}`)

/** A hook may bring about a correction, or hide one. */
const validSamples = (count, hooks) =>
  uncorrected(samples(count, { kinds: ['valid'] })).filter(
    ({ template, options }) => vuepeg.check(template, { ...options, ...hooks }).corrections.length === 0,
  )

const addAttribute = (element, name, value) => {
  element.attrsMap[name] = value
  element.attrsList.push({ name, value })
}

// Hooks of the kinds that projects write. Each must change the code of some generated template.
const HOOKS = {
  'vue-remove-attributes': { modules: [removeAttributes(/^(:?title|class|id|@click)$/)] },
  'adds attributes and directives': {
    modules: [
      {
        preTransformNode(element) {
          if (element.tag === 'label') addAttribute(element, ':data-tag.camel', 'tag | short')
          if (element.tag === 'span' && element.parent) addAttribute(element, 'v-once', '')
          if (element.tag === 'div' && !element.attrsMap.class) addAttribute(element, 'class', ' a  b')
        },
      },
    ],
  },
  "Taro's `mustUseProp`": { mustUseProp: () => false },
  'binds properties by tag, type and name': {
    mustUseProp: (tag, type, name) => (tag.length + String(type).length + name.length) % 2 === 0,
  },
  'renames tags in a copy': {
    modules: [{ preTransformNode: (node) => (node.tag === 'label' ? { ...node, tag: 'app-text' } : undefined) }],
  },
  'keeps a field of its own for genData': {
    modules: [
      {
        transformNode(element) {
          if (element.tag === 'div') Object.assign(element, { depth: element.parent ? 1 : 0, plain: false })
        },
        genData: (element) => ('depth' in element ? `depth:${element.depth},` : ''),
        staticKeys: ['depth'],
      },
    ],
  },
  'edits data': {
    modules: [
      {
        postTransformNode(element) {
          for (const attr of element.attrs ?? []) attr.value = `wrap(${attr.value})`
          for (const handler of Object.values(element.events ?? {}).flat()) handler.value = 'logged'
          for (const directive of element.directives ?? []) directive.rawName += '!'
          if (element.staticClass) element.classBinding = '$style'
          if (element.for) element.for = `visible(${element.for})`
          if (element.if) element.ifConditions[0].exp = 'allowed'
        },
      },
    ],
  },
  'edits text': {
    modules: [
      {
        transformNode(element) {
          element.children = element.children.filter((child) => child.text !== ' ')
          for (const child of element.children) {
            if (child.type === 3) child.text = child.text.toUpperCase()
            if (child.type === 2) child.expression = `tr(${child.expression})`
          }
        },
      },
    ],
  },
  'removes and adds elements': {
    modules: [
      {
        postTransformNode(element) {
          if (element.tag === 'span' && element.parent?.children.slice(-1)[0] === element && !element.slotScope) {
            element.parent.children.pop()
          } else if (element.tag === 'label') {
            const children = [{ type: 3, text: '¶' }]
            const bare = { type: 1, attrsList: [], attrsMap: {}, plain: true }
            element.children.push({ ...bare, tag: 'i', parent: element, children })
          }
        },
      },
    ],
  },
  'compiles directives': {
    directives: {
      show(element, { value }) {
        element.props = [...(element.props ?? []), { name: 'hidden', value: `!(${value})` }]
      },
      html(element) {
        element.children = []
        return true
      },
    },
  },
  'edits the parent while it is open': {
    modules: [
      {
        postTransformNode({ tag, parent }) {
          if (tag !== 'span' || parent?.tag !== 'div' || parent.attrs) return
          parent.attrs = [{ name: 'data-spans', value: 'true' }]
        },
      },
    ],
  },
  'edits an earlier sibling': {
    modules: [
      {
        preTransformNode({ parent }) {
          const first = parent?.children[0]
          if (first?.tag === 'span') Object.assign(first, { key: '1', plain: false })
          else if (first?.type === 3 && first.text.trim()) first.text += '!'
        },
      },
    ],
  },
  'has other static keys': { staticKeys: 'staticStyle' },
}

for (const [name, hooks] of Object.entries(HOOKS)) {
  test(`gives the reference's code with hooks: ${name}`, () => {
    let changed = 0
    for (const { template, options } of validSamples(150, hooks)) {
      const { render, staticRenderFns } = assertSameCode(template, { ...options, ...hooks })
      const plain = vuepeg.compile(template, options)
      changed += Number(render + staticRenderFns !== plain.render + plain.staticRenderFns)
    }
    assert.ok(changed > 0)
  })
}

test("calls hooks in the reference's order, with its nodes", () => {
  const brief = (node) => node && (node.tag ?? node.text)
  const callsOf = (compiler, template, options) => {
    const calls = []
    const record = (stage) => (element) => {
      const { parent, children, ifConditions, scopedSlots, ...rest } = element
      const own = Object.entries(rest).filter(([field]) => !/processed$|^pre$/i.test(field))
      const links = [brief(parent), children.map(brief), ifConditions?.length, Object.keys(scopedSlots ?? {})]
      calls.push(JSON.parse(JSON.stringify([stage, Object.fromEntries(own), links])))
      return stage === 'genData' ? '' : undefined
    }
    const stages = ['preTransformNode', 'transformNode', 'postTransformNode', 'genData']
    compiler.compile(template, { ...options, modules: [Object.fromEntries(stages.map((it) => [it, record(it)]))] })
    return calls
  }
  const real = templates().filter((_, index) => index % 12 === 0)
  for (const { template, options } of [...real, ...validSamples(150)]) {
    assert.deepEqual(callsOf(vuepeg, template, options), callsOf(reference, template, options), template)
  }
})

const STAGES = ['preTransformNode', 'transformNode', 'postTransformNode']

/** A node's own fields as data, and the nodes that it links to by tag or text. */
function describeNode({ parent, children = [], ifConditions, scopedSlots, ...rest }) {
  const brief = (node) => node && (node.tag ?? node.text)
  const own = Object.entries(rest).filter(([field]) => !/processed$|^pre$/i.test(field))
  return JSON.parse(JSON.stringify([Object.fromEntries(own), brief(parent), children.map(brief)]))
}

const someTemplates = () => [...templates().filter((_, at) => at % 24 === 0), ...validSamples(60)]

for (const stage of STAGES) {
  test(`a lone ${stage} finds the ancestors and the earlier siblings as in the reference`, () => {
    const viewsOf = (compiler, template, options) => {
      const views = []
      const look = (element) => {
        views.push(describeNode(element), element.parent?.children.map(describeNode))
        for (let outer = element.parent; outer; outer = outer.parent) views.push(describeNode(outer))
      }
      compiler.compile(template, { ...options, modules: [{ [stage]: look }] })
      return views
    }
    for (const { template, options } of someTemplates()) {
      assert.deepEqual(viewsOf(vuepeg, template, options), viewsOf(reference, template, options), template)
    }
  })

  test(`the nodes that a lone ${stage} keeps end up as in the reference`, () => {
    const keptBy = (compiler, template, options) => {
      const kept = []
      const { ast } = compiler.compile(template, { ...options, modules: [{ [stage]: (node) => void kept.push(node) }] })
      assert.ok(kept.includes(ast))
      return kept.map((node) => [describeNode(node), node.ifConditions?.length])
    }
    for (const { template, options } of someTemplates()) {
      assert.deepEqual(keptBy(vuepeg, template, options), keptBy(reference, template, options), template)
    }
  })
}

test('an edited text stays so when `v-slot` moves it into a <template>', () => {
  const preTransformNode = ({ parent }) => void (parent && (parent.children[0].text = 'edited'))
  assert.match(assertSameCode('<x-a v-slot="b">c<i/></x-a>', { modules: [{ preTransformNode }] }).render, /edited/)
})

/** How often Rust calls JavaScript during `work`. */
function countCalls(work) {
  const { connect } = Session.prototype
  let count = 0
  Session.prototype.connect = function () {
    const [wanted, answer] = connect.call(this)
    return [wanted, (message) => (count++, answer(message))]
  }
  try {
    work()
  } finally {
    Session.prototype.connect = connect
  }
  return count
}

test('Rust calls out only where there is a hook', () => {
  const calls = (options, inner = '') =>
    countCalls(() => vuepeg.compile(`<div>${'<p :a="b"/>'.repeat(10)}${inner}</div>`, options))
  for (const options of [{ directives: {} }, { directives: { x() {} } }, { modules: [{}] }]) {
    assert.equal(calls(options), 0)
  }
  const callsForOneMore = (options) => calls(options, '<p v-x/>'.repeat(2)) - calls(options, '<p v-x/>')
  assert.equal(callsForOneMore({ directives: { x() {} } }), 1)
  for (const stage of STAGES) assert.equal(callsForOneMore({ modules: [{ [stage]() {} }] }), 1, stage)
})

test('there is an `ast` where no hook had to be called', () => {
  const [source, compilerOptions] = ['<p v-y>a</p>', { directives: { x() {} } }]
  assert.equal(vuepeg.compile(source, compilerOptions).ast.directives[0].name, 'y')
  assert.equal(vuepeg.compileTemplate({ source, compilerOptions }).ast.children[0].text, 'a')
})

test('nodes hold data, and keep their objects from stage to stage', () => {
  const held = []
  const made = [{ type: 3, text: 'same' }, { type: 3, text: 'same' }]
  const transformNode = (element) => {
    element.children[0].text = 'edited'
    element.children.push(...made)
    held.push(element, element.attrsList, element.attrsMap, element.children, ...element.children)
  }
  const { ast } = vuepeg.compile('<p __proto__="a" 1="b" :c="\'😀\'">d</p>', { modules: [{ transformNode }] })
  const objects = [ast, ast.attrsList, ast.attrsMap, ast.children, ...ast.children]
  assert.deepEqual(objects.map((object) => held.indexOf(object)), [0, 1, 2, 3, 4, 5, 6])
  assert.deepEqual(Object.entries(ast.attrsMap), [['1', 'b'], ['__proto__', 'a'], [':c', "'😀'"]])
  assert.ok(Object.values(Object.getOwnPropertyDescriptors(ast)).every(({ writable }) => writable))
})

test('long strings, and thousands of different ones, reach a hook', () => {
  const values = Array.from({ length: 5000 }, (_, index) => `é${index}`).concat('😀'.repeat(5000))
  const seen = []
  const postTransformNode = ({ attrsMap }) => void seen.push(attrsMap.a)
  const items = values.map((value) => `<p a="${value}"/>`).join('')
  vuepeg.compile(`<div a="last">${items}</div>`, { modules: [{ postTransformNode }] })
  assert.deepEqual(seen, [...values, 'last'])
})

test("the source map is that of the hooks' code, and reading it calls no hook", () => {
  let calls = 0
  const preTransformNode = (element) => {
    if (++calls === 1) addAttribute(element, 'title', 'this moves what follows')
  }
  const source = '<div>\n  <p>{{ wanted }}</p>\n</div>'
  const { code, map } = vuepeg.compileTemplate({ source, compilerOptions: { modules: [{ preTransformNode }] } })
  const before = code.slice(0, code.indexOf('wanted')).split('\n')
  const generated = { line: before.length, column: before.pop().length }
  const { line, column } = new SourceMapConsumer(map).originalPositionFor(generated)
  assert.deepEqual({ line, column, calls }, { line: 2, column: 8, calls: 2 })
})

test('@intlify/vue-i18n-extensions translates at compile time', () => {
  const options = { modules: [i18nExtensions.module({ t: (path) => `"${path}" translated` })] }
  const template = `<div><p v-t="'hello'"><b v-once>old</b></p><p v-t="{ path: 'a' }" :title="b"/><i><b/></i></div>`
  assert.match(assertSameCode(template, options).render, /textContent.*translated/)
  assertSameCode(template, options, 'ssrCompile')
})

test("@nuxt/components finds a file's components", async () => {
  const LOADER = require.resolve('@nuxt/components/dist/loader.js')
  const compilerModule = require.cache[require.resolve('vue-template-compiler')]
  const resourcePath = templates().find(({ name }) => name.endsWith('pagination/Pagination.vue')).file
  const load = async (compiler) => {
    delete require.cache[LOADER]
    compilerModule.exports = compiler
    const loader = require(LOADER)
    compilerModule.exports = reference
    const known = ['b-icon', 'BPaginationButton', 'b-table'].map((name) => ({ kebabName: name, pascalName: name }))
    let result
    const context = { async() {}, cacheable() {}, addDependency() {}, callback: (_, made) => (result = made) }
    await loader.call({ ...context, resourcePath, query: { getComponents: () => known } }, '')
    return result
  }
  const expected = await load(reference)
  assert.match(expected, /b-icon/)
  assert.equal(await load(vuepeg), expected)
})

test('compileTemplate runs hooks once, after asset URLs became requires', () => {
  const run = (compiler) => {
    const seen = []
    const modules = [{ postTransformNode: (element) => void seen.push(element.attrs[0].value) }]
    const options = { filename: 'a.vue', transformAssetUrls: true, prettify: false, compilerOptions: { modules } }
    const { map, ast } = compiler.compileTemplate({ ...options, source: '<img src="./a.png">' })
    return { seen, tag: ast.tag, map }
  }
  const ours = run(vuepeg)
  assert.deepEqual([ours.seen, ours.tag], [run(sfc).seen, 'img'])
  assert.equal(ours.map.version, 3)
})

test('what cannot be honoured is an error that names it', () => {
  const template = '<div><p :a="b">c</p></div>'
  const unsupported = [
    [{ modules: [{ transformCode: (_, made) => made }] }, /`transformCode`/],
    [{ isReservedTag: () => true }, /`isReservedTag`/],
    [{ modules: [{ transformNode: (element) => void (element.static = true) }] }, /`static`/],
    [{ modules: [{ genData: (element) => ((element.tag = 'a'), '') }] }, /`tag` while code/],
    [{ modules: [{ genData: (element) => (element.parent && (element.parent.key = '1'), '') }] }, /`key` while code/],
    [{ modules: [{ postTransformNode: ({ parent }) => parent && addAttribute(parent, 'class', 'a') }] }, /`attrsList`/],
    [{ modules: [{ postTransformNode: (element) => void element.children.push(element) }] }, /inside itself/],
    [{ modules: [{ postTransformNode: ({ children }) => void children.push(children[0]) }] }, /two places/],
    [{ directives: { x: (element) => void (element.wrapData = (data) => data) } }, /`wrapData`/, '<p v-x/>'],
  ]
  for (const [options, cause, source = template] of unsupported) {
    assert.match(codesOf(source, options).join('\n'), new RegExp(`^hook-unsupported: .*${cause.source}`))
  }
})

test("a hook's warnings, exceptions and broken code reach the caller", () => {
  const warns = { modules: [{ transformNode: (_, { warn }) => (warn('one'), warn('two'), warn('tip', {}, true)) }] }
  const { errors, tips } = vuepeg.compile('<p/>', warns)
  assert.deepEqual([errors, tips], [['one', 'two'], ['tip']])
  const failure = new RangeError('mine')
  const preTransformNode = () => {
    throw failure
  }
  assert.throws(() => vuepeg.compile('<p/>', { modules: [{ preTransformNode }] }), failure)
  assert.equal(codesOf('<p :a="b"/>', { modules: [{ genData: () => 'a:,' }] }).length, 1)
  assert.throws(() => vuepeg.compile('<p/>', { modules: [1] }), /`options.modules\[0\]` must be an object/)
})

test('a hook may compile another template', () => {
  const nested = (compiler) => ({ modules: [{ genData: () => `f:function(){${compiler.compile('<b/>').render}},` }] })
  assert.equal(vuepeg.compile('<p a/>', nested(vuepeg)).render, reference.compile('<p a/>', nested(reference)).render)
})

test('stripAttributes drops plain and bound attributes, and nothing else', () => {
  const template = (extra) =>
    `<div ${extra}><p ${extra}><b data-tests="a"/></p><input ${extra} v-model="a" :type="b"></div>`
  for (const extra of ['data-test="a"', 'data-test', ':data-test="a"', 'v-bind:data-test="a" data-cy']) {
    for (const method of ['compile', 'ssrCompile']) {
      const stripped = vuepeg[method](template(extra), { stripAttributes: ['data-test', 'data-cy'] })
      assert.deepEqual(code(stripped), code(reference[method](template(''))))
    }
  }
})

test('compileTemplate tells a hook the file, and takes a lone module', () => {
  const seen = []
  const modules = { preTransformNode: (_, options) => void seen.push(options.filename) }
  vuepeg.compileTemplate({ source: '<p/>', filename: 'a.vue', compilerOptions: { modules } })
  assert.deepEqual(seen, ['a.vue'])
})

test('hooks that the options inherit are run', () => {
  const seen = []
  vuepeg.compile('<p/>', Object.create({ modules: [{ preTransformNode: ({ tag }) => void seen.push(tag) }] }))
  assert.deepEqual(seen, ['p'])
})
