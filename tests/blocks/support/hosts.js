// Runs in the browser: components that treat their slot content in the ways that libraries do.

/** A click on its `<i>` changes its state and emits. `content` gives the rest of what it renders. */
const host = (name, content, options) => ({
  name,
  props: { label: { default: 'none' }, value: null },
  data: () => ({ turn: 0, choice: 'p' }),
  ...options,
  render(h) {
    this.$onRender()
    const click = () => {
      this.turn++
      this.$emit('ping', this.value)
      this.$emit('input', name)
    }
    const inside = this.label?.v ?? this.label?.[0]?.v
    const label = `${inside ?? typeof this.label} ${this.label?.length} ${this.value} ${this.turn}`
    return h('section', [h('i', { on: { click } }, label), content(this, h, this.$slots.default ?? [])])
  },
})

function copy(h, vnode) {
  if (vnode.componentOptions) return Object.assign(new vnode.constructor(), vnode, { componentInstance: undefined })
  if (!vnode.tag) return vnode.text
  return h(
    vnode.tag,
    { attrs: vnode.data?.attrs },
    vnode.children?.map((child) => copy(h, child)),
  )
}

const tagged = (nodes = []) => nodes.filter((vnode) => vnode.tag)
const inTurn = (nodes, turn) => tagged(nodes)[turn % tagged(nodes).length]

/** Marks one of `nodes`, as tabs do. */
function highlight(nodes, turn) {
  const vnode = inTurn(nodes, turn)
  if (!vnode) return
  if (vnode.data) vnode.data.class = [vnode.data.class, 'on']
  const props = vnode.componentOptions?.propsData
  if (props) props.value = `${props.value}!`
}

/** What they render depends only on what they are given. */
function passiveHosts(loaded) {
  const Plain = host('Plain', (vm, h, nodes) => nodes)
  return {
    Plain,
    Named: host('Named', (vm, h, nodes) => [
      nodes,
      vm.$scopedSlots.extra?.({ given: vm.turn }),
      JSON.stringify(vm.$attrs),
    ]),
    Field: host('Field', (vm, h, nodes) => [nodes, h('input', { domProps: { value: vm.value } })]),
    Folded: host('Folded', (vm, h, nodes) => h('details', { attrs: { open: null } }, nodes)),
    Cloning: host('Cloning', (vm, h, nodes) => nodes.map((vnode) => copy(h, vnode))),
    Repeating: host('Repeating', (vm, h, nodes) => [nodes, nodes.filter((vnode) => !vnode.tag)]),
    Changing: host('Changing', (vm, h, nodes) => {
      for (const vnode of nodes) if (vnode.data) vnode.data.attrs = { ...vnode.data.attrs, dir: String(vm.value) }
      return nodes
    }),
    Numbering: host('Numbering', (vm, h, nodes) => {
      for (const { componentOptions } of nodes)
        if (componentOptions?.propsData) componentOptions.propsData.value = vm.value
      return nodes
    }),
    Stripping: host('Stripping', (vm, h, nodes) => {
      for (const vnode of nodes) if (vnode.data) vnode.data.directives = []
      return nodes
    }),
    // Passes its slot content on, through a compiled template.
    Passing: { ...loaded.passing, name: 'Passing', components: { Plain } },
    Wrapping: { functional: true, render: (h, { children }) => [h('hr'), ...(children ?? [])] },
    Later: () => new Promise((resolve) => (loaded.finish = () => resolve(Plain))),
  }
}

/** What they do with their content depends on their state. */
function activeHosts(inner) {
  const Flipping = host('Flipping', (vm, h, nodes) => inTurn(nodes, vm.turn))
  // Its state changes in a watcher, which runs after the parent has rendered.
  const Following = host('Following', (vm, h, nodes) => inTurn(nodes, vm.turn), {
    inject: ['app'],
    created() {
      this.$watch('app.n', () => this.turn++)
    },
  })
  const Tabs = host('Tabs', (vm, h, nodes) => (vm.turn && highlight(nodes, vm.turn), nodes))
  const WatchingTabs = host('WatchingTabs', (vm, h, nodes) => nodes, {
    created() {
      this.$watch('turn', (turn) => highlight(this.$slots.default, turn))
    },
  })
  const Select = (inner.Select = {
    props: ['value'],
    render(h) {
      const directives = [{ name: 'model', value: this.value }]
      const options = ['p', 'q', 'r'].map((value) => h('option', value))
      return h('select', { directives, on: { change: () => this.$emit('ping') } }, [options, this.$slots.default])
    },
  })
  /** Gives `Inner` content of its own making. */
  const around = (name, Inner) =>
    host(name, (vm, h, nodes) => {
      const side = (mark) => h('b', { on: { click: () => vm.$emit('ping', mark) } }, mark)
      return [h(Inner, { on: { ping: () => vm.$emit('ping') } }, [side('A'), side('B')]), nodes]
    })
  const Outlet = (inner.Outlet = {
    render(h) {
      return h('aside', this.$parent.$slots.default)
    },
  })
  return {
    Flipping,
    Following,
    Switching: host('Switching', (vm) => vm.$slots[vm.turn % 2 ? 'extra' : 'default']),
    Hiding: host('Hiding', (vm, h, nodes) => (vm.turn % 2 ? nodes : [])),
    Doubling: host('Doubling', (vm, h, nodes) => [h('div', nodes), vm.turn % 2 ? h('div', nodes) : undefined]),
    Tabs,
    WatchingTabs,
    FirstTab: host('FirstTab', (vm, h, nodes) => nodes, {
      created() {
        highlight(this.$slots.default, 0)
      },
    }),
    AroundFlipping: around('AroundFlipping', Flipping),
    AroundFollowing: around('AroundFollowing', Following),
    AroundTabs: around('AroundTabs', Tabs),
    AroundWatching: around('AroundWatching', WatchingTabs),
    Choosing: host('Choosing', (vm, h, nodes) => [h(Select, { props: { value: vm.choice } }, ['']), nodes]),
    // Vue doesn't render the inner one along with it, since that has no content.
    Keeping: host('Keeping', (vm, h, nodes) => [h(Select, { props: { value: vm.choice } }), nodes]),
    Masking: host('Masking', (vm, h, nodes) => [h('input', { directives: [{ name: 'mask' }] }), nodes], {
      directives: { mask: (input) => (input.value = 'masked') },
    }),
    // Vue gives the prop its value back when the parent renders.
    Overwriting: {
      props: ['value'],
      render(h) {
        return h('i', { on: { click: () => (this.value = 'overwritten') } }, String(this.value))
      },
    },
    // A portal: a component outside its tree renders its content.
    Sending: {
      mounted() {
        this.outlet = new this.$root.constructor({ ...Outlet, parent: this }).$mount()
        this.$el.append(this.outlet.$el)
      },
      updated() {
        this.outlet.$forceUpdate()
      },
      render: (h) => h('div'),
    },
  }
}

/** A render with equal content still leads to something in these: another render, a watcher's call or a measurement. */
function busyHosts(inner) {
  const watching = {
    label(value, old) {
      this.$record('label', this, JSON.stringify([value, old]), value === old)
    },
  }
  inner.Leaf = host('Leaf', () => [])
  inner.Reader = host('Reader', (vm) => (vm.turn % 2 ? '' : JSON.stringify(vm.$attrs)))
  inner.Watcher = host('Watcher', () => [], { watch: watching })
  inner.Taker = host('Taker', (vm, h) => h('i', { on: { click: () => vm.$record('took', vm.label.shift()) } }))
  const holding = (name, Inner, data) => host(name, (vm, h, nodes) => [h(Inner, data(vm)), nodes])
  return {
    Watching: host('Watching', (vm, h, nodes) => nodes, { watch: watching }),
    // It goes back to what it is given, whenever it is given a new object.
    Resetting: host('Resetting', (vm, h, nodes) => nodes, {
      watch: {
        label() {
          this.turn = 0
        },
      },
    }),
    Editing: host('Editing', (vm, h, nodes) => {
      const click = () => Object(vm.label) === vm.label && Object.assign(vm.label, { v: 'edited' })
      return [h('i', { on: { click } }), nodes]
    }),
    Relaying: holding('Relaying', inner.Watcher, (vm) => ({ props: { label: vm.label } })),
    Calling: holding('Calling', inner.Watcher, () => ({ props: { label() {} } })),
    Steady: holding('Steady', inner.Leaf, (vm) => ({ props: { value: vm.value }, attrs: { lang: 'a' } })),
    Spreading: holding('Spreading', inner.Reader, () => ({ attrs: { lang: 'a' } })),
    // Its second render differs from the first, though nothing has changed.
    Settling: holding('Settling', inner.Leaf, (vm) => ({ props: { value: vm._isMounted } })),
    Growing: host('Growing', (vm, h, nodes) => [vm._isMounted && h(inner.Leaf, ['text']), nodes]),
    // As <transition-group> does, it notes something in each render for the `updated` that follows.
    Comparing: host('Comparing', (vm, h, nodes) => ((vm.before = [document.body.textContent]), nodes), {
      updated() {
        this.$record('before', this.before)
      },
    }),
    Measuring: host('Measuring', (vm, h, nodes) => [vm.$el?.previousSibling?.textContent.slice(0, 9), nodes]),
    Holding: host('Holding', (vm, h, nodes) => [vm.element?.previousSibling?.textContent.slice(0, 9), nodes], {
      mounted() {
        this.element = this.$el
      },
    }),
    Counting: host('Counting', (vm, h, nodes) => [h('i', { on: { click: () => vm.clicks++ } }, vm.clicks), nodes], {
      created() {
        this.clicks = 0
      },
    }),
    Unlocking: host('Unlocking', (vm, h, nodes) => ((document.body.style.overflow = ''), nodes)),
    Injecting: host('Injecting', (vm, h, nodes) => [vm.app.settings.unseen, nodes], { inject: ['app'] }),
    Numbered: host('Numbered', (vm, h, nodes) => [vm.$parent.$children.indexOf(vm), nodes]),
    // As a form does with its fields, it keeps the content of its content, and asks for the elements later.
    Collecting: host('Collecting', (vm, h, nodes) => {
      vm.$options.collected = nodes.flatMap((vnode) => tagged([vnode.componentOptions?.children ?? []].flat()))
      vm.$nextTick(() => vm.$record('collected', vm.$options.collected.map((vnode) => vnode.elm)))
      vm.renders = {}
      return nodes
    }),
    Taking: holding('Taking', inner.Taker, () => ({ props: { label: [1, 2, 3] } })),
    // Its watcher sets a plain field, and waits for the update.
    Noting: host('Noting', (vm, h, nodes) => [vm._note, nodes], {
      created() {
        this._note = ''
        this.$watch('label', () => {
          this._note = this.$root.$children[0].a
          this.$once('hook:updated', () => this.$record('noted', this))
        })
      },
    }),
    Failing: host('Failing', (vm, h, nodes) => (vm.turn % 2 ? vm.missing.part : nodes)),
    Hooked: host('Hooked', (vm, h, nodes) => h('b', { hook: { postpatch: () => vm.$record('postpatch', vm) } }, nodes)),
    // Vue asks for its default until there is one.
    Waiting: host('Waiting', (vm, h, nodes) => nodes, {
      props: {
        label: null,
        value: {
          default() {
            return this.$root.$children[0].maybe ?? undefined
          },
        },
      },
    }),
    Preparing: host('Preparing', (vm, h, nodes) => [String(vm.$options.prepared), nodes], {
      beforeUpdate() {
        this.$options.prepared = (this.$options.prepared ?? 0) + 1
      },
    }),
    // A click makes it listen for one update, or watch its attributes.
    Subscribing: host('Subscribing', (vm, h, nodes) => {
      const listen = () => vm.$once('hook:updated', () => vm.$record('once', vm))
      const watch = () => vm.$watch('$attrs', () => vm.$record('attrs', vm))
      return [h('i', { on: { click: listen } }), h('i', { on: { click: watch } }), nodes]
    }),
    // As a tooltip does, it feeds an instance that has no parent.
    Feeding: host('Feeding', (vm, h, nodes) => (vm.tip && (vm.tip.label = {}), nodes), {
      mounted() {
        this.tip = new this.$root.constructor({ ...inner.Leaf, propsData: { label: {} } }).$mount()
      },
    }),
    // Its watcher runs after the page has rendered, and changes the tabs in its siblings.
    Nudging: {
      inject: ['app'],
      render: (h) => h('hr'),
      created() {
        const nudge = (vm) => (vm.$options.name === 'Tabs' && vm.turn++, vm.$children.forEach(nudge))
        this.$watch('app.n', () => nudge(this.app))
      },
    },
  }
}

/** The components that templates name, and as `inner` those that only other components use. */
globalThis.makeHosts = (loaded) => {
  const inner = {}
  return { ...passiveHosts(loaded), ...activeHosts(inner), ...busyHosts(inner), inner }
}
