// The Vue 2.6 targets against Vue 2.6's own compilers.
const assert = require('node:assert/strict')
const { describe, it } = require('node:test')
// `build` has no check of Vue's version.
const vue2614 = require('vue-template-compiler-2.6/build')
const vue2612 = require('vue-template-compiler-2.6.12/build')
const vuepeg = require('vuepeg')
const { templates } = require('../../test-support/corpus')
const { uncorrected } = require('../support/corrections')

const codeOf = ({ render, staticRenderFns }) => ({ render, staticRenderFns })

describe('target', () => {
  const CLASSES = ['a  b', ' a\n\tb ', ' ', '', 'a\u00a0b'].map(
    (names) => `<p class="${names}" :class="c"><b class="${names}"/></p>`,
  )

  for (const name of ['compile', 'ssrCompile']) {
    it(`2.6: ${name} gives 2.6.14's code`, () => {
      const real = uncorrected(templates(), name === 'ssrCompile').map(({ template }) => template)
      for (const template of [...CLASSES, ...real]) {
        assert.deepEqual(codeOf(vuepeg[name](template, { target: '2.6' })), codeOf(vue2614[name](template)), template)
      }
    })

    it(`2.6.12: ${name} gives slots and classes as 2.6.12 does`, () => {
      const slots = [
        '<slot>a {{ b }}</slot>',
        '<slot name="a" :b="c" v-bind="d"><i v-for="e in f"/></slot>',
        '<slot :a="b"/>',
      ]
      for (const template of [...CLASSES, ...slots.map((slot) => `<p>${slot}</p>`)]) {
        assert.deepEqual(
          codeOf(vuepeg[name](template, { target: '2.6.12' })),
          codeOf(vue2612[name](template)),
          template,
        )
      }
    })
  }

  it('2.6: a functional template renders its static trees', () => {
    const Vue = require('vue-2.6')
    const source = '<p>{{ props.a }}<b><i>b</i></b></p>'
    const { code } = vuepeg.compileTemplate({ source, isFunctional: true, compilerOptions: { target: '2.6' } })
    const component = new Function(`${code}\nreturn { render, staticRenderFns, functional: true, _compiled: true }`)()
    assert.equal(component.staticRenderFns.length, 1)
    const { children } = new Vue({ render: (h) => h(component, { attrs: { a: 'a' } }) })._render()
    assert.deepEqual([children[0].text, children[1].children[0].tag], ['a', 'i'])
  })

  it('any: fallback content is not evaluated for a slot that is filled', () => {
    const Vue = require('vue-2.6.7')
    const child = vuepeg.compileToFunctions('<p><slot>{{ missing.name }}</slot></p>', { target: 'any' })
    const parent = new Vue({ render: (h) => h(child, ['a']) })
    const { Ctor } = parent._render().componentOptions
    const instance = new Ctor({ _isComponent: true, _parentVnode: parent._render(), parent })
    assert.equal(instance._render().children[0].text, 'a')
  })

  it('is one that vuepeg knows', () =>
    assert.throws(() => vuepeg.compile('<p/>', { target: '2.5' }), /`options.target` must be/))
})
