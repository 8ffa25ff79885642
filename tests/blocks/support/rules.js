// Each rule that keeps reuse safe, with a template over app.js that goes wrong without it.

// It reads much of the state, so that most steps render.
const page = (content) => `<div :title="[a, b, c, n, x, y, z, maybe, list.length].join()">${content}</div>`
const times = (count, content) => page(content.repeat(count))
const around = (outer, inner) => outer + inner + outer
const KEPT_INPUT = '<input type="checkbox" @click="log(2)">'
const ROWS = '<p v-for="item in list" :key="item.id" @click="log(item)">{{ item.text }}</p>'

const COMPILER_RULES = {
  'root': '<div :title="a">{{ b }}</div>',
  'holds-rebuilt': page('<p><b v-watch="1"/></p>'),
  'component': page('<p><Plain :label="inert">text</Plain></p>'),
  'slot-content': page('<Cloning><p :title="a">{{ b }}</p></Cloning>'),
  'slot-outlet': page('<p><slot/></p>'),
  'slot-attribute': page('<div v-for="item in list"><template :slot="item.id">text</template></div>'),
  'v-model': times(3, '<input v-model.lazy="box.v">'),
  'value': times(3, '<input :value="color">'),
  'open': times(3, '<details :open="null"/>'),
  'input-type': times(2, `<div>${around('<input :type="type" @click="log(1)">', KEPT_INPUT)}</div>`),
  'v-bind-object': page('<p v-bind="attributes"/>'),
  'v-on-object': times(3, '<p v-on="listeners"/>'),
  'dynamic-argument': page('<p :[attribute]="1"/>'),
  'directive': page('<p v-watch="1"/>'),
  'style-with-ref': page('<p ref="a" style="color: red"/>'),
  'style-with-v-show': page('<p v-show="x" style="display: flex"/>'),
  'replaced-content': page('<div v-text="a"><p><b>{{ b }}</b></p></div>'),
  'foreign-object': page('<svg><foreignObject><p v-if="y"><circle :r="n"/></p><p>{{ a }}</p></foreignObject></svg>'),
  'v-once-in-loop': page('<div v-for="item in list" :key="item.id"><p v-once>{{ a }}</p></div>'),
  'v-pre': page('<template v-pre>text</template>'),
  'assigned-alias': page(`<p v-for="i in 3" @click="i += '!'; log(i)"/>`),
  'handler-context': times(3, '<p @click="() => log(typeof this, arguments.length)"/>'),
  'unreadable': page('<p :title="a, b"/>'),
  'captures': page(ROWS),
  'varying-key': page(`<div>${around('<p :key="x ? undefined : 1" @click="log(1)"/>', '<p @click="log(2)"/>')}</div>`),
}

/** Reasons that stand for no check of their own. */
const WITHOUT_EFFECT = {
  'functional': 'a functional template never reaches the optimizer',
  'inline-template': "it is another component's template, and never reaches the optimizer",
  'reserved-name': 'such a template never reaches the optimizer',
}

const SIDES = '<b @click="log(1)">A</b><b @click="log(2)">B</b>'
const SHIFTING = '<p v-if="x" @click="log(1)"/><b v-else @click="log(2)"/><p @click="log(3)"/><b @click="log(4)"/>'

/** `code` in the runtime's source is replaced by `without`. */
const RUNTIME_RULES = {
  'reuse nothing under a render function that wraps its own': {
    code: 'vm.$options.render === render',
    without: 'true',
    template: page('<p v-for="i in [a, b, c, x, y, z]" @click="log(i)"/>'),
  },
  'reuse a vnode only where Vue pairs it with itself': {
    code: 'partners(old.children, children)',
    without: 'old.children',
    template: page(SHIFTING + ROWS),
  },
  'reuse nothing after repeated keys have upset a patch': {
    code: '!vm._derailed',
    without: 'true',
    template: page(['title', 'class'].map((name) => `<p v-for="i in list" :key="i.id" :${name}="i.text"/>`).join('')),
  },
  'take an object for changed where Vue reads inside it': {
    code: 'kinds[index] === CONTENT',
    without: 'false',
    template: page('<p :class="inert.classes" :style="inert.styles"/>'),
  },
  'keep the key that Vue gave a block': {
    code: 'vnode.key = fresh.key',
    without: '',
    template: page('<p v-for="i in n" @click="log(i)"/><p @click="log(0)"/>'),
  },
  'keep the namespace that Vue gave a block': {
    code: 'fresh.ns && !vnode.ns',
    without: 'false',
    template: '<svg><a :lang="a"><title>{{ b }}</title></a></svg>',
  },
  'render a child whose prop is an object': {
    code: 'value.constructor !== Array)) return false',
    without: 'value.constructor !== Array)) return facts.push(value)',
    template: page('<Plain :label="inert">text</Plain>'),
  },
  'render a child with a control that has strayed from its value': {
    code: 'survey.controls.some(hasStrayed)',
    without: 'false',
    template: page('<Field value="fixed">text</Field>'),
  },
  'render a child whose slot content holds a list': {
    code: 'Array.isArray(vnode)',
    without: 'false',
    template: page('<Plain><p v-for="item in list" v-if="false"/><p v-else v-for="i in n">{{ a }}</p></Plain>'),
  },
  'remove a nullish attribute of an element with a ref': {
    code: 'kinds[index] === REMOVED',
    without: 'false',
    template: page('<p ref="a" :title="null"/>'),
  },
  'render a child whose slot content has such an attribute': {
    code: 'if (data.ref) for',
    without: 'if (false) for',
    template: page('<Plain><p ref="a" :title="null"/></Plain>'),
  },
  'render a child with a <details> that was opened against its binding': {
    code: 'hasNullOpen(vnode) && vnode.elm.open',
    without: 'false',
    template: page('<Plain><details :open="null"/></Plain>'),
  },
  'render a child whose slot content has a style and a ref': {
    code: '(data.directives || data.ref)',
    without: 'false',
    template: page('<Plain><p ref="a" style="color: red"/></Plain>'),
  },
  'render a child whose slot content has a directive': {
    code: "value.length === 1 && value[0].name === 'show'",
    without: 'true',
    template: page('<Plain><p v-watch="a || 1"/></Plain>'),
  },
  "render a child that is given another component's vnodes": {
    code: 'vnode.tag && vnode.context !== facts[0]',
    without: 'false',
    template: page('<Passing :label="inert"><p>text</p></Passing>'),
  },
  "tell a skipped child's handlers apart by what they capture": {
    code: 'facts.push.apply(facts, value._same)',
    without: '',
    template: page('<Plain v-for="item in list"><p @click="log(item)"/></Plain>'),
  },
  'leave a skipped child the slot content that is on the page': {
    code: 'give(old.componentOptions, oldSlots)',
    without: '',
    template: page('<Plain><p>text</p></Plain>'),
  },
  'leave it the new vnode whole until the queue is empty': {
    code: 'tracker.takeBack = takeBack',
    without: 'tracker.takeBack = takeBack, fresh.componentOptions = old.componentOptions',
    template: page('<Doubling @ping="$forceUpdate()"><keep-alive><span>{{ y }}</span></keep-alive></Doubling>'),
  },
  'tell 0 from -0': {
    code: '(a !== 0 || 1 / a === 1 / b)',
    without: 'true',
    template: page('<p v-for="v in [zero]" @click="log(v)"/>'),
  },
  'render a child in which something has rendered of its own accord': {
    code: '!tracker.hasNewVNodes && !followsParent',
    without: 'false',
    template: page('<AroundTabs>text</AroundTabs>'),
  },
  'take a skip back if the child renders after all': {
    code: 'mustWait = takeBackSkip(tracker)',
    without: '',
    template: page(`<Following>${SIDES}</Following>`),
  },
  'take it back before a watcher in the child runs': {
    code: '!isQueued || watcher.before',
    without: 'true',
    template: page('<AroundWatching @ping="$forceUpdate()">text</AroundWatching>'),
  },
  'render a child in which a watcher has run': {
    code: 'disturb(tracker.outer)',
    without: '',
    template: page('<AroundWatching @ping="$forceUpdate()">text</AroundWatching>'),
  },
  'render a child that has changed its content': {
    code: 'matches(old, description)',
    without: 'true',
    template: page('<FirstTab><p class="tab"/></FirstTab>'),
  },
  'render both children of a slot that is rendered twice': {
    code: 'fresh.asyncMeta && fresh.asyncMeta.owner',
    without: 'undefined',
    template: page('<Doubling><Hiding><span/></Hiding></Doubling>'),
  },
  'call the directives in a skipped child': {
    code: 'directed.forEach(callDirectives)',
    without: '',
    template: page('<Choosing>text</Choosing>'),
  },
  'leave out those of a component that Vue would not have rendered': {
    code: 'survey.directed.length && !isForced',
    without: 'false',
    template: page('<Keeping>text</Keeping>'),
  },
  'render a child whose content is in a portal': {
    code: 'survey.isComplete &&',
    without: '',
    template: page('<Sending><input :value="color"></Sending>'),
  },
  'set a prop again that a child has assigned to': {
    code: 'tracker.givenProps = undefined',
    without: '',
    template: page('<Overwriting value="given">text</Overwriting>'),
  },
  'set the props of a child with a scoped slot when they change': {
    code: 'areSame(list, tracker.givenProps)',
    without: 'true',
    template: page('<Named :value="a"><template #extra>text</template></Named>'),
  },
}

module.exports = { COMPILER_RULES, RUNTIME_RULES, WITHOUT_EFFECT }
