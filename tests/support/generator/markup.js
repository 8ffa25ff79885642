// Whole templates. A context has `random`, `odd()`, `delimiters`, the `locals` in scope and the `depth` left.
const { bind, model, ordinary, slotName, writeAttributes } = require('./attributes')
const { either, expression, loop, slotParameters } = require('./expressions')
const { blank, comment, text } = require('./text')

const containerTag = either(
  ['div', 'div', 'span', 'b', 'a', 'ul', 'section', 'button', 'pre', 'video', 'label', 'svg', 'math', 'progress'],
  [
    ...['p', 'p', 'p', 'li', 'li', 'td', 'tr', 'dd', 'option', 'options', 'h1', 'template', 'template', 'slot'],
    ...['DIV', 'P', 'Pre', 'BR', 'Input', 'Template', 'foreignObject', 'foreignobject', 'clipPath', 'text', 'SVG'],
    ...['a:b', 'x-按钮', '_a.b', 'component', 'Slot', 'select', 'input', 'textarea', 'script', 'style', 'noscript'],
    ...['source', 'image'],
  ],
)
const componentTag = either(
  ['my-card', 'MyCard', 'x-list'],
  ['transition', 'transition-group', 'transition-group', 'keep-alive', 'Button', 'div', 'template', 'my--card'],
)
const rawTag = either(['textarea'], ['script', 'script', 'style', 'TEXTAREA', 'Script', 'Style'])
const inputType = either(
  [[], ['text'], ['checkbox'], ['radio'], ['range'], ['number']],
  [['file'], ['button'], [''], ['CHECKBOX']],
)

const inside = (context) => ({ ...context, depth: context.depth - 1 })

// `v-once` loses sight of a slot's parameters, and in a loop it needs a key.
const inSlot = (context, locals) => ({ ...inside(context), noOnce: true, locals: [...context.locals, ...locals] })

function endTag({ odd, random }, tag) {
  if (!odd() || random.chance(0.5)) return `</${tag}>`
  return random.pick(['', '', `</${tag.toUpperCase()}>`, `</${tag} a>`, `</${tag}s>`, `</${tag}`, '</p>', '</br>'])
}

/** Without `content`, the element is a start tag alone. */
function write(context, tag, attributes, content) {
  const start = `<${tag}${writeAttributes(context, attributes)}`
  if (content === undefined) return start + context.random.pick(['>', '/>', ' />'])
  if (content === '' && context.random.chance(0.3)) return `${start} />`
  return `${start}>${content}${endTag(context, tag)}`
}

// Each kind of element takes the attributes that its place gives it, such as `v-if`.

function container(context, given) {
  const tag = containerTag(context)
  const content = children({ ...inside(context), inPre: context.inPre || tag === 'pre' })
  return write(context, tag, [...ordinary(context), ...given], content)
}

const voidElement = (context, given) =>
  write(context, context.random.pick(['br', 'img', 'hr', 'input', 'col']), [...ordinary(context), ...given])

const staticTree = (context, given) => container({ ...context, static: true, depth: 2 }, given)

// `v-pre` turns off the element's own `v-if` too.
const preTree = (context, given) => container(context, given.length && !context.odd() ? given : [...given, ['v-pre']])

function rawElement(context, given) {
  const { random } = context
  const type = context.odd() ? [['type', random.pick(['text/x-template', 'text/javascript', ''])]] : []
  const content = random.pick(['', '\n', '\n\n']) + random.pick(['', '<b>&lt;</b>', '<!-- a -->']) + text(context)
  return write(context, rawTag(context), [...ordinary(context), ...type, ...given], content)
}

function field(context, given) {
  const { random } = context
  const others = ordinary(context).filter(([name]) => context.odd() || !name.endsWith(':value'))
  const attributes = [...others, model(context), ...given]
  if (random.chance(0.15)) return write(context, 'textarea', attributes, '')
  if (random.chance(0.15)) return write(context, 'select', attributes, '<option>a</option><option :value="n"/>')
  const [type] = inputType(context)
  if (type !== undefined) attributes.push(['type', type])
  if (type === undefined ? random.chance(0.6) : context.odd()) {
    attributes.push(random.pick([[bind(context, 'type'), random.pick(['kind', 'word'])], ['v-bind', 'attrs']]))
  }
  for (const name of ['value', 'true-value', 'false-value']) {
    if (type !== 'checkbox' && type !== 'radio' && !context.odd()) continue
    if (random.chance(0.5)) attributes.push(random.chance(0.5) ? [name, 'a'] : [`:${name}`, expression(context)])
  }
  return write(context, 'input', attributes)
}

function outlet(context, given) {
  const name = context.random.pick([[], [['name', 'head']], [[':name', 'word']]])
  const attributes = [...ordinary(context), ...name, ...given]
  return write(context, 'slot', attributes, children(inside(context)))
}

const group = (context, given) => write(context, 'template', given, children(inside(context)))

/** A second slot of one name needs a condition. `filled` has the names so far. */
function conditionOnRepeat(context, name, given) {
  const key = name.replace(/^(#|v-slot:?)/, '') || 'default'
  const isRepeat = context.filled.has(key)
  context.filled.add(key)
  const needsOne = isRepeat && !given.some(([it]) => /^v-(if|else)/.test(it)) && !context.odd()
  return needsOne ? [...given, ['v-if', expression(context)]] : given
}

function slotContent(context, given) {
  const { random } = context
  const [parameters, ...locals] = random.chance(0.6) ? slotParameters(context) : []
  const content = () => children(inSlot(context, locals))
  if (context.newSlotSyntax) {
    const name = slotName(context)
    return write(context, 'template', [[name, parameters], ...conditionOnRepeat(context, name, given)], content())
  }
  const name = random.pick([[], [['slot', 'head']], [['slot', 'foot']], [['slot', '']], [[':slot', 'word']]])
  const own = parameters === undefined ? given : conditionOnRepeat(context, name[0]?.[1] ?? '', given)
  const scoped = parameters === undefined ? [] : [['slot-scope', parameters]]
  return write(context, random.pick(['template', 'div', 'my-card']), [...name, ...scoped, ...own], content())
}

function component(context, given) {
  const { random } = context
  const attributes = [...ordinary(context), ...given]
  let tag = componentTag(context)
  if (random.chance(0.2)) {
    tag = random.pick(['component', 'div'])
    attributes.push(random.pick([['is', 'my-card'], [bind(context, 'is'), 'view']]))
  }
  if (random.chance(0.2)) attributes.push(model(context))
  const content = random.pick([
    () => children(inside(context)),
    () => slots(context),
    () => slots(context),
    () => {
      const [parameters, ...locals] = random.chance(0.7) ? slotParameters(context) : []
      attributes.push([slotName(context), parameters])
      return children(inSlot(context, locals))
    },
    () => {
      if (random.chance(0.6)) return ''
      attributes.push(['inline-template'])
      return context.odd() ? children(inside(context)) : container({ ...context, static: true, depth: 2 }, [])
    },
  ])()
  return write(context, tag, attributes, content)
}

function slots(context) {
  const { random } = context
  const forSlots = { ...context, newSlotSyntax: random.chance(0.65), filled: new Set() }
  const slot = () => (context.odd() ? child(inside(context)) : placed(forSlots, () => slotContent))
  return random.some(1, 3, () => blank(context) + slot()).join('') + blank(context)
}

const ROOTS = [container, container, container, container, container, staticTree, component, field]
const ELEMENTS = [...ROOTS, component, component, voidElement, rawElement, outlet, group, group, preTree]

const anyElement = (context) =>
  context.random.pick(context.static ? [container, container, container, voidElement] : ELEMENTS)

/** An element with or without `v-for` and `v-once`. */
function repeated(context, make, given) {
  const { random } = context
  const abstract = [outlet, group, slotContent].includes(make)
  if (random.chance(0.07) && (!(context.noOnce || abstract) || context.odd())) given = [...given, ['v-once']]
  if (context.root || !random.chance(0.2)) return make({ ...context, root: false }, given)
  const [head, ...locals] = loop(context)
  const key = random.chance(0.6) && (!abstract || context.odd()) ? [[':key', locals[locals.length - 1] ?? 'i']] : []
  const inLoop = { ...context, noOnce: context.noOnce || !key.length, locals: [...context.locals, ...locals] }
  return make(inLoop, [...given, ['v-for', head], ...key])
}

/** One element, or a chain of them under `v-if`. */
function placed(context, choose) {
  const { random } = context
  if (context.static && !context.odd()) return choose(context)(context, [])
  const element = (...given) => repeated(context, choose(context), given)
  if (!random.chance(0.22)) return element()
  const branches = [
    element(['v-if', expression(context)]),
    ...random.some(0, random.pick([0, 2]), () => element(['v-else-if', expression(context)])),
    ...random.some(0, 1, () => element(['v-else'])),
  ]
  if (context.odd()) return branches.join(random.pick([text, comment, blank])(context))
  return branches.join(context.inPre ? '' : blank(context))
}

function child(context) {
  const { random } = context
  if (random.chance(0.06)) return comment(context)
  return context.depth <= 0 || random.chance(0.35) ? text(context) : placed(context, anyElement)
}

const children = (context) =>
  context.random.some(0, 3, () => blank(context) + child(context)).join('') + blank(context)

function template(settings) {
  const context = { ...settings, depth: settings.random.pick([1, 2, 2, 3, 4]) }
  const around = () => (context.odd() ? child({ ...context, depth: 1 }) : blank(context))
  const root = placed({ ...context, root: true }, () => context.random.pick(context.odd() ? ELEMENTS : ROOTS))
  return around() + root + around()
}

module.exports = { template }
