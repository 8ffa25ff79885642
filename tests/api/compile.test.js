// The shape of the API. tests/reference compares the code with the reference's.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const { once } = require('node:events')
const { test } = require('node:test')
const { Worker } = require('node:worker_threads')
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')

const { check, compile, ssrCompile } = vuepeg

function inProduction(t) {
  process.env.NODE_ENV = 'production'
  t.after(() => delete process.env.NODE_ENV)
}

test('require and import give the same functions, the reference\'s among them', async () => {
  const imported = await import('vuepeg')
  assert.deepEqual({ ...imported }, { ...vuepeg, default: vuepeg })
  for (const name of Object.keys(reference)) assert.equal(typeof vuepeg[name], 'function', name)
})

test('a result is a plain object with the reference\'s fields', () => {
  const template = '<div :a="b"><p><b>汉😀</b></p></div>'
  const result = compile(template)
  assert.equal(Object.getPrototypeOf(result), Object.prototype)
  assert.deepEqual({ ...result, ast: result.ast.tag }, { ...reference.compile(template), ast: 'div' })
})

test('the tree is built on first reading, with the options of the call, and can be replaced', (t) => {
  const built = t.mock.method(require('../../npm/vuepeg/api/ast'), 'buildAst')
  const options = { comments: true }
  const result = compile('<p><!--a--></p>', options)
  options.comments = false
  assert.equal(built.mock.callCount(), 0)
  assert.equal(result.ast, result.ast)
  assert.equal(result.ast.children[0].isComment, true)
  assert.equal(built.mock.callCount(), 1)
  result.ast = null
  assert.equal(result.ast, null)
  assert.equal(compile('').ast, undefined)
})

test('the tree is linked as the reference\'s', () => {
  function links(element, found = []) {
    found.push([element.tag, element.parent?.tag, element.ifConditions?.map(({ block }) => block === element)])
    const branches = (element.ifConditions ?? []).slice(1).map(({ block }) => block)
    for (const node of [...element.children, ...Object.values(element.scopedSlots ?? {}), ...branches]) {
      if (node.type === 1) links(node, found)
      else found.push(node.parent)
    }
    return found
  }
  const template = `
    <div v-if="a">
      <b v-if="b">c</b><i v-else><u/></i>
      <x-a v-slot="d"><hr></x-a>
      <x-b><template #e v-if="f"><br></template><template #g v-else>h</template><s slot-scope="i"/></x-b>
    </div>
    <p v-else/>`
  assert.deepEqual(links(compile(template).ast), links(reference.compile(template).ast))
})

test('errors are messages, or with outputSourceRange objects whose offsets are UTF-16', () => {
  const template = '\n <div>😀汉<b></div>'
  const [{ msg, start, end }] = compile(template, { outputSourceRange: true }).errors
  assert.equal(template.slice(start, end), '<b>')
  assert.deepEqual(compile(template).errors, [msg])
  assert.deepEqual(ssrCompile(template).errors, [msg])
})

test('in production, errors are tips as long as the code is valid and whole', (t) => {
  const { errors } = compile('<div><b></div>')
  inProduction(t)
  for (const run of [compile, ssrCompile]) {
    const recovered = run('<div><b></div>')
    assert.deepEqual([recovered.errors, recovered.tips], [[], errors])
    for (const broken of ['<p :a="1 +"/>', '<p><b v-once :a="1 +"/></p>']) {
      assert.notDeepEqual(run(broken).errors, [], broken)
    }
  }
})

test('an error whose recovery loses markup is an error in production too', (t) => {
  inProduction(t)
  for (const template of [
    '<p/><b/>',
    'a<p/>',
    '<p/>a',
    '<div><b v-else/></div>',
    '<div><b v-if="a"/>text<b v-else/></div>',
    '<div><b title="a>b</b></div>',
    '<div><style>a {}</style></div>',
    '<x-y><template #a>1</template><template #a>2</template></x-y>',
    '<x-y v-slot="p">1<template #default>2</template></x-y>',
    '<x-y inline-template><a/><b/></x-y>',
    '<p @a="delete(b.c)"/>',
  ]) {
    for (const run of [compile, ssrCompile, (source) => vuepeg.compileTemplate({ source })]) {
      assert.notDeepEqual(run(template).errors, [], template)
    }
  }
})

test('a template past a limit is an error in production too', (t) => {
  inProduction(t)
  for (const template of [
    '<i>'.repeat(501),
    '<i v-for="a in b">'.repeat(499),
    `<p v-if="a"/>${'<p v-else-if="a"/>'.repeat(2000)}`,
    `<p>{{ a${'|b'.repeat(1001)} }}</p>`,
    '<p/>'.padEnd(16 * 2 ** 20 + 1),
  ]) {
    assert.match(compile(template).errors.join(), /limit/, template.slice(0, 30))
  }
})

test('flags are as loose as the reference\'s, and unknown options are ignored', () => {
  const template = '<div><!--a--> <p><b/></p> <i/></div>'
  const circular = { whitespace: undefined, delimiters: null, scopeId: null }
  circular.self = circular
  const loose = { comments: 1, optimize: 0, preserveWhitespace: 0 }
  for (const options of [null, circular, loose, Object.create(loose)]) {
    assert.deepEqual(compile(template, options).staticRenderFns, reference.compile(template, options).staticRenderFns)
  }
})

test('a wrong argument is a TypeError that names it', () => {
  const calls = [
    ['template', () => compile()],
    ['template', () => ssrCompile(Buffer.from('<p/>'))],
    ['template', () => vuepeg.compileToFunctions(null)],
    ['options', () => compile('', 'condense')],
    ['options', () => vuepeg.ssrCompileToFunctions('', [])],
    ['options.whitespace', () => compile('', { whitespace: 'all' })],
    ['options.delimiters', () => compile('', { delimiters: ['[['] })],
    ['options.delimiters', () => compile('', { delimiters: ['', ''] })],
    ['options.bindings', () => compile('', { bindings: 1 })],
    ['options.bindings', () => compile('', { bindings: { a: 1 } })],
    ['options.scopeId', () => ssrCompile('', { scopeId: 1 })],
    ['options.syntax', () => compile('', { syntax: 'same-name' })],
    ['options.syntax', () => compile('', { syntax: ['nonsense'] })],
    ['options.warn', () => vuepeg.compileToFunctions('', { warn: 1 })],
    ['source', () => check(1)],
    ['options.filename', () => check('', { filename: 1 })],
    ['source', () => vuepeg.parseComponent({})],
    ['options.pad', () => vuepeg.parseComponent('', { pad: 'tab' })],
    ['source', () => vuepeg.generateCodeFrame()],
    ['end', () => vuepeg.generateCodeFrame('', 0, '1')],
  ]
  for (const [name, call] of calls) {
    const namesIt = new RegExp(`\`${name}(\`|\\.a\`)`)
    assert.throws(call, (error) => error instanceof TypeError && namesIt.test(error.message), String(call))
  }
})

test('a lone surrogate is refused in every mode, and NUL stays', (t) => {
  assert.equal(compile('<p>😀é\0</p>').render, reference.compile('<p>😀é\0</p>').render)
  inProduction(t)
  const [source, options] = ['<p>😀\n a\ud800</p>', { outputSourceRange: true }]
  const module = vuepeg.compileTemplate({ source, compilerOptions: options })
  for (const { errors } of [compile(source, options), ssrCompile(source, options), module, check(source)]) {
    assert.deepEqual(errors.map(({ code, start, end }) => [code, start, end]), [['lone-surrogate', 8, 9]])
  }
  assert.match(vuepeg.parseComponent(`<template>${source}</template>`).errors.join(), /surrogate/)
})

test('check takes a bare template, or a component by its file name', () => {
  const source = '<template>\n  <p v-on.stop="a"><b></p>\n</template>'
  const { errors, tips, warnings } = check(source, { filename: 'App.vue' })
  const places = (found) => found.map(({ code, line, column }) => `${code} ${line}:${column}`)
  assert.deepEqual([errors, tips, warnings].map(places), [['unclosed-tag 2:20'], [], ['listener-object-modifiers 2:6']])
  assert.equal(check(source).errors[0].code, 'fragment-root')
})

test('worker threads compile side by side, and may be stopped at any time', async () => {
  const script = `
    const { compile } = require(${JSON.stringify(require.resolve('vuepeg'))})
    const { parentPort, workerData } = require('node:worker_threads')
    parentPort.postMessage(compile(workerData).render)
    for (;;) compile(workerData)`
  const deep = `${'<i :a="b">'.repeat(500)}${'</i>'.repeat(500)}`
  const answers = ['<p>{{ a }}</p>', '<b/>', deep].map(async (workerData) => {
    const worker = new Worker(script, { eval: true, workerData })
    const [render] = await once(worker, 'message')
    await worker.terminate()
    assert.equal(render, reference.compile(workerData).render)
  })
  await Promise.all(answers)
})

test('compiling loads nothing from node_modules, and memory stays flat', () => {
  const script = `
    const { compile } = require(${JSON.stringify(require.resolve('vuepeg'))})
    const template = '<p :a="b + 1">' + 'text '.repeat(200) + '</p>'
    const sizeAfter = (calls) => {
      for (let call = 0; call < calls; call++) compile(template, { scopeId: 'v' + call })
      gc()
      return process.memoryUsage().rss
    }
    const before = sizeAfter(6000)
    console.log(JSON.stringify({ growth: sizeAfter(15000) - before, loaded: Object.keys(require.cache) }))`
  // Without Liftoff, V8 has optimized WebAssembly by the first measure, and not in the background after it.
  const flags = ['--expose-gc', '--max-semi-space-size=1', '--no-liftoff']
  const { stdout } = spawnSync(process.execPath, [...flags, '-e', script])
  const { growth, loaded } = JSON.parse(stdout)
  assert.deepEqual(loaded.filter((file) => !/npm.vuepeg/.test(file)), [])
  // A leak of either string would be 15 MB.
  assert.ok(growth < 7e6, `${growth} bytes`)
})

test('check looks at server code when asked to', () => {
  const codes = (options) => check('<p><a :[b]="c"/></p>', options).corrections.map(({ code }) => code)
  assert.deepEqual([codes(), codes({ ssr: true })], [[], ['server-drops-binding']])
})
