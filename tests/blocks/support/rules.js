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
  'v-model': times(3, '<select v-model="twice"><option>4</option><option>refused</option></select>'),
  'input-type': times(2, `<div>${around('<input :type="type" @click="log(1)">', KEPT_INPUT)}</div>`),
  'v-bind-object': page('<p v-bind="attributes"/>'),
  'v-on-object': times(3, '<p v-on="listeners"/>'),
  'dynamic-argument': page('<p :[attribute]="1"/>'),
  'directive': page('<p v-watch="1"/>'),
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

const SHIFTING = '<p v-if="x" @click="log(1)"/><b v-else @click="log(2)"/><p @click="log(3)"/><b @click="log(4)"/>'

/** `code` in the runtime's source is replaced by `without`. */
const RUNTIME_RULES = {
  'reuse nothing under a render function that wraps its own': {
    code: 'vm.$options.render === render',
    without: 'true',
    template: page('<p v-for="i in [a, b, c, x, y, z]" class="k" @click="log(i)"/><p class="l">{{ a }}</p>'),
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
  'watch all inside an object that is a class': {
    code: 'kinds[i] === CONTENT ||',
    without: '',
    template: '<div><p :class="{ k: box }"/></div>',
  },
  "undo a script's edits of a reused element": {
    code: 'restore(resets[i])',
    without: ';',
    template: page('<p style="color: red" :title="null"/><b :id.prop="null"/><input :value="1">'),
  },
  'undo them in a static tree in a loop': {
    code: 'vnode.isStatic = false',
    without: '',
    template: page('<div v-for="i in 2"><p><b style="color: red">static</b> tree</p></div>'),
  },
  'keep them in a static tree that Vue caches': {
    code: '!vnode.tag || vnode.isStatic',
    without: '!vnode.tag',
    template: page('<div :lang="1"><p><b style="color: red">static</b> tree</p></div>'),
  },
  'render a child whose prop is an object': {
    code: '!levels || !isPlain(value)) return false',
    without: '!levels || !isPlain(value)) return facts.push(value)',
    template: page('<Plain :label="inert">text</Plain>'),
  },
  'render a child whose literal holds another object': {
    code: 'objects--',
    without: '',
    template: page('<Plain :value="[new Date(n * 1e9)]"/>'),
  },
  'render a child that has changed its literal': {
    code: '!old.asyncMeta.hasLiterals',
    without: 'true',
    template: page('<Editing :label="{ v: 1 }"/>'),
  },
  'render a child in which a script or the user has changed what a patch resets': {
    code: 'tracker.survey.resets.some(hasStrayed)',
    without: 'false',
    template: page('<Field value="fixed"><details :open="null"/><p style="color: red"/></Field>'),
  },
  'render a child whose slot content holds a list': {
    code: 'Array.isArray(vnode)',
    without: 'false',
    template: page('<Plain><p v-for="item in list" v-if="false"/><p v-else v-for="i in n">{{ a }}</p></Plain>'),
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
  'leave it the new vnode whole until its last turn': {
    code: '  carryOut(tracker, plan)',
    without: 'carryOut(tracker, plan), Object.assign(fresh.componentOptions, old.componentOptions)',
    template: page('<Nudging/><Tabs><p class="tab"/></Tabs>'),
  },
  'tell 0 from -0': {
    code: '(a !== 0 || 1 / a === 1 / b)',
    without: 'true',
    template: page('<p v-for="v in [zero]" @click="log(v)"/>'),
  },
  'call `updated` in a skipped child': {
    code: "length || hasHook(job.tracker.vm, 'updated')",
    without: 'length',
    template: page('<Plain>text</Plain>'),
  },
  'call it only where Vue would have rendered': {
    code: '!mayBeLiteral(value) || !mayBeLiteral(old)',
    without: 'false',
    template: page('<Settling>text</Settling>'),
  },
  'call it in a component that a render has added': {
    code: 'hasNewcomer ||',
    without: '',
    template: page('<Plain v-for="i in n" :key="i + a"><Growing>text</Growing></Plain>'),
  },
  'call it in the children that are skipped inside an idle render': {
    code: 'if (recording) recording.woken',
    without: 'if (false) recording.woken',
    template: page('<Plain><Plain>text</Plain></Plain>'),
  },
  'render a child that has `beforeUpdate` inside': {
    code: " || hasHook(tracker.vm, 'beforeUpdate')",
    without: '',
    template: page('<Plain><Preparing>text</Preparing></Plain>'),
  },
  'render a child that notes something for `updated`': {
    code: '= takeSurvey(vm, woken, fields)',
    without: '= takeSurvey(vm, woken, fieldsOf(vm))',
    template: page('<Comparing>text</Comparing>{{ a }}'),
  },
  'render a child of which a plain field has changed': {
    code: 'hasChangedField(tracker.vm, tracker.survey.fields)',
    without: 'false',
    template: page('<Counting>text</Counting>'),
  },
  'render a child that reads the page': {
    code: 'rendering.hasRead = true',
    without: ';',
    template: page('{{ a }}<Measuring>text</Measuring>'),
  },
  'render a child that reads an element from a field': {
    code: 'field.value instanceof Element',
    without: 'false',
    template: page('{{ a }}<Holding>text</Holding>'),
  },
  'render a child whose render wakes an instance outside it': {
    code: 'return arrivals !== before',
    without: 'return false',
    template: page('<Feeding>text</Feeding>'),
  },
  "call a skipped child's watchers on a literal": {
    code: 'if (!job.isRender) job.run()',
    without: '',
    template: page('<Relaying :label="[1]"/>'),
  },
  'give them another object as the old value': {
    code: '!job.isRender && isPlain(value)',
    without: 'false',
    template: page('<Watching :label="[1]"/>'),
  },
  'render a child that watches a new function': {
    code: '(Object(value) !== value || isPlain(value))',
    without: 'true',
    template: page('<Calling>text</Calling>'),
  },
  'render a child that has a new watcher': {
    code: '.some(followNewWatchers)',
    without: '.some(Number)',
    template: page('<Plain><Subscribing lang="a"/></Plain>'),
  },
  'render a child in which something has rendered of its own accord': {
    code: 'for (; tracker; tracker = tracker.outer) tracker.routine',
    without: 'if (tracker) tracker.routine',
    template: page('<Spreading>text</Spreading>'),
  },
  'learn nothing from a render that was due before it was followed': {
    code: '!wasWaiting && job.reason',
    without: 'false',
    template: page('<Spreading>text</Spreading>'),
  },
  'take a skip back if the child renders after all': {
    code: 'if (job.reason !== REPLAYED) takeBackSkips(job)',
    without: '',
    template: page('<Nudging/><Tabs><p class="tab"/></Tabs>'),
  },
  'keep the order of `updated` as it does so': {
    code: 'return isOverdue',
    without: 'return false',
    template: page('<Nudging/><AroundTabs>text</AroundTabs>'),
  },
  'leave it standing once its turn has passed': {
    code: 'if (skip) skip.finish()',
    without: 'if (skip) setTimeout(skip.finish)',
    template: page('<Tabs><Plain/></Tabs><Nudging/>'),
  },
  'render a child that has changed its content': {
    code: 'matches(old, old.asyncMeta)',
    without: 'true',
    template: page(`<Tabs @ping="redraw()">${'<Plain>text</Plain>'.repeat(2)}<Preparing>text</Preparing></Tabs>`),
  },
  'render a child that is given a copy of its last vnode': {
    code: 'old._literals && old._literals === fresh._literals',
    without: 'false',
    template: page('<Cloning><Plain :label="[1]"/></Cloning>'),
  },
  'render it if that copy has the same content': {
    code: '!vnode.isStatic) return true',
    without: 'false) return true',
    template: page('<Cloning><Plain><Plain>text</Plain></Plain></Cloning>'),
  },
  "render a child when the body's style has changed": {
    code: 'tracker.bodyStyle !== bodyStyle(tracker.vm)',
    without: 'false',
    template: page('<Unlocking>text</Unlocking>'),
  },
  'render every child after `$forceUpdate`': {
    code: '&& !forcedUpdates',
    without: '',
    template: page('<Injecting>text</Injecting>'),
  },
  'notice that call on a component further out': {
    code: 'noticeForcing(vm.$vnode && vm.$vnode.context)',
    without: '',
    template: page('<Injecting>text</Injecting>'),
  },
  'render a child that looks at a component around it': {
    code: '!vm._noticesReads; vm = vm.$parent',
    without: '!vm._noticesReads; ',
    template: page('<Plain v-if="x"/><Numbered>text</Numbered>'),
  },
  "link the content that a skipped child didn't get": {
    code: 'news[i].elm = olds[i].elm',
    without: '',
    template: page('<Collecting><Plain><b/></Plain></Collecting>'),
  },
  'render a child in which a literal of its own has been changed': {
    code: '.some(hasChangedLiteral)',
    without: '.some(Number)',
    template: page('<Taking>text</Taking>'),
  },
  'render a child of which a watcher has just set a field': {
    code: 'hasChangedField(tracker.vm, survey.fields)',
    without: 'false',
    template: page('<Noting :label="[1]"/>'),
  },
  'give a turn to a child whose watcher may listen for the update': {
    code: 'giveTurn(render)',
    without: ';',
    template: page('<Noting :label="[1]"/>'),
  },
  'render a child whose render throws': {
    code: '|| hasFailed',
    without: '',
    template: page('<Failing>text</Failing>'),
  },
  'render a child that puts a hook on a vnode': {
    code: '&& hasPatchHook(vnode)',
    without: '&& false',
    template: page('<Hooked>text</Hooked>'),
  },
  'ask again for a default that was undefined': {
    code: 'hasNewDefault = true',
    without: ';',
    template: page('<Waiting>text</Waiting>'),
  },
  'render both children of a slot that is rendered twice': {
    code: 'fresh.asyncMeta && fresh.asyncMeta.owner',
    without: 'undefined',
    template: page('<Doubling><Hiding><span/></Hiding></Doubling>'),
  },
  'call the directives in a skipped child': {
    code: 'survey.directiveCalls[i]()',
    without: ';',
    template: page('<Choosing>text</Choosing>'),
  },
  'render a child whose content is in a portal': {
    code: '!sendsContentAway(vm)',
    without: 'true',
    template: page('<Sending><input :value="color"></Sending>'),
  },
  'render the parent twice when a default gives way, as Vue does': {
    code: '&& vm._props[name] === undefined',
    without: '&& false',
    template: page('<Plain :label="x ? undefined : a">text</Plain>'),
  },
  'set a prop again that a child has assigned to': {
    code: 'lastGiven[index] = UNKNOWN',
    without: ';',
    template: page('<Overwriting value="given">text</Overwriting>'),
  },
}

module.exports = { COMPILER_RULES, RUNTIME_RULES, WITHOUT_EFFECT }
