/* global it */
// Test utilities compile these strings with vue-template-compiler, which is in the bundle.
import { mount } from '@vue/test-utils'
import { compile, compileToFunctions } from 'vue-template-compiler'

function assertEqual(found, expected) {
  if (found !== expected) throw new Error(`${found} is not ${expected}`)
}

it('mounts a template with slots given as text', async () => {
  const Panel = {
    ...compileToFunctions('<div @click="count++"><slot name="title" :count="count"/><slot/></div>'),
    data: () => ({ count: 0 }),
  }
  const panel = mount(Panel, {
    slots: { default: '<p>{{ 1 + 1 }} 个</p>' },
    scopedSlots: { title: '<i slot-scope="{ count }">{{ count }}</i>' },
  })
  await panel.trigger('click')
  assertEqual(panel.text(), '12 个')
})

it('compiles', () => {
  const { render, errors } = compile('<p class=" a  b">')
  console.log(`code: ${render}; by ${/no matching end tag/.test(errors[0]) ? 'the reference' : 'vuepeg'}`)
})
