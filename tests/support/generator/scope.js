const { BINDING_NAMES } = require('./options')

/** Shows everything it is given: attributes, listeners' names, and each slot. */
const showcase = () => ({
  render(h) {
    const slots = Object.keys(this.$scopedSlots).sort()
    const contents = slots.map((name) => h('div', { attrs: { title: name } }, this.$scopedSlots[name]({ row: name })))
    return h('section', { attrs: { 'data-on': Object.keys(this.$listeners).join() } }, contents)
  },
})

/** Component options, all but the render functions, that define every name a `valid` template uses. */
const scope = () => ({
  data: () => ({
    n: 2,
    yes: true,
    no: false,
    nothing: null,
    word: 'title',
    markup: '<b>"a" & b</b>',
    名字: '汉字',
    view: 'my-card',
    kind: 'checkbox',
    list: ['a', 'b'],
    rows: [{ id: 1, cells: ['x'] }, { id: 2 }],
    user: { name: 'Ann', tags: ['t'], address: { city: 'Oslo' } },
    attrs: { id: 'from-object', title: 'a"b' },
    listeners: {},
    ...Object.fromEntries(BINDING_NAMES.map((name) => [name, 'my-card'])),
  }),
  methods: { show: (...values) => values.map(String).join('+'), save() {} },
  filters: { upper: (value) => String(value).toUpperCase(), wrap: (value, a = '(', b = ')') => a + String(value) + b },
  directives: { focus: {}, 'my-tip': {} },
  components: { MyCard: showcase(), XList: showcase() },
})

module.exports = { scope }
