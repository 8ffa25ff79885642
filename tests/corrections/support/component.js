// Makes the component of a case. This runs in Node, for the server, and in the browser.

// Vue keeps a constructor in each, so two versions can't share them.
const children = () => ({
  // Three slots, each given its `n`, each with a dash for a fallback.
  'x-card': {
    data: () => ({ n: 1 }),
    render(h) {
      const part = (tag, name) => h(tag, this.$scopedSlots[name]?.({ n: this.n }) || '-')
      return h('article', [part('header', 'head'), part('section', 'default'), part('footer', 'foot')])
    },
  },
  'x-pane': {
    render(h) {
      return h('aside', this.$scopedSlots.default?.({ m: 7 }))
    },
  },
  // For v-model and for :value.sync.
  'x-field': {
    props: ['value'],
    render(h) {
      const input = ({ target }) => ['input', 'update:value'].forEach((name) => this.$emit(name, target.value))
      return h('input', { domProps: { value: this.value }, on: { input } })
    },
  },
  'x-badge': { render: (h) => h('mark', 'badge') },
})

/** `script` gives `render` and `staticRenderFns`. `log(…)` in the component's source adds to `calls`. */
function componentOf(row, script, runtime, calls = []) {
  const log = (...values) => void calls.push(values.length === 1 ? values[0] : values)
  const own = new Function('log', `return (${row.component ?? '{}'})`)(log)
  const functions = new Function('require', `${script}\nreturn { render, staticRenderFns }`)(() => runtime)
  const options = { ...own, components: { ...children(), ...own.components } }
  if (row.mode !== 'functional') return { ...options, ...functions }
  const inner = { functional: true, _compiled: true, filters: own.filters, ...functions }
  return {
    ...options,
    render(h) {
      return h(inner, { props: { ...this.$data } })
    },
  }
}

module.exports = { componentOf }
