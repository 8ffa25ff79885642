// `parseComponent`. Rust finds the blocks; their text is sliced here, which copies nothing.
const rust = require('../engine/bindings.js')
const { expectOneOf, expectString, optionsArgument } = require('./arguments.js')

/** @typedef {import('./types').SFCBlock} SFCBlock */

/**
 * @typedef {object} FoundBlock
 * @property {string} tag
 * @property {number} start
 * @property {number | null} end A self-closed block has none.
 * @property {[string, string][]} attributes
 * @property {string | null} deindented The content, where de-indenting changed it.
 */

/** @typedef {{ msg: string, start: number, end?: number }} Fault */

/** A descriptor has the errors by which a block is lost under this key, if there are any. */
const LOSSES = Symbol.for('vuepeg.losses')

const expectPad = expectOneOf(true, 'line', 'space')

/** @type {(tag: string) => boolean} */
const isLanguageBlock = (tag) => /^(template|script|style)$/i.test(tag)

/** @type {(source: string, found: FoundBlock) => SFCBlock} */
function describe(source, { tag, start, end, attributes, deindented }) {
  const attrs = Object.fromEntries(attributes.map(([name, value]) => [name, value || true]))
  /** @type {SFCBlock} */
  const block = { type: tag, content: deindented ?? source.slice(start, end ?? 0), start, end: end ?? 0, attrs }
  if (typeof attrs.src === 'string') block.src = attrs.src
  for (const [name, value] of isLanguageBlock(tag) ? attributes : []) {
    if (name === 'lang') block.lang = value
    else if (name === 'scoped') block.scoped = true
    else if (name === 'module') block.module = value || true
  }
  if (tag === 'script' && attrs.setup) block.setup = attrs.setup
  return block
}

/**
 * Makes the text that keeps a block at its place in the file. Blocks must be given in order.
 * @type {(source: string, pad: unknown) => (block: SFCBlock) => string}
 */
function padder(source, pad) {
  if (pad === 'space') {
    const blank = source.replace(/./g, ' ')
    return ({ start }) => blank.slice(0, start)
  }
  let lines = 0
  let counted = 0
  return ({ type, lang, start }) => {
    for (; counted < start; counted++) if (source[counted] === '\n') lines++
    return (type === 'script' && !lang ? '//\n' : '\n').repeat(lines)
  }
}

/** @type {(source: string) => Fault[]} */
function loneSurrogateIn(source) {
  const start = rust.findLoneSurrogate(source)
  const msg = 'The file holds half of a surrogate pair, which is no character.'
  return start < 0 ? [] : [{ msg, start, end: start + 1 }]
}

/**
 * Tools take any entry for a fault, and every `<br>` makes one. Vue has none in production, where only losses count.
 * @type {(byVue: Fault[], losses: Fault[], source: string) => Fault[]}
 */
function reportedErrors(byVue, losses, source) {
  // Vue places an end of the file that it can't read at the very end.
  const isAbout = (/** @type {Fault} */ error, /** @type {Fault & { code?: string }} */ loss) =>
    error.start === loss.start || (error.start === source.length && loss.code === 'block-never-closed')
  const unnamed = losses.filter((loss) => !byVue.some((error) => isAbout(error, loss)))
  const isLoss = (/** @type {Fault} */ error) => losses.some((loss) => isAbout(error, loss))
  return [...(process.env.NODE_ENV === 'production' ? byVue.filter(isLoss) : byVue), ...unnamed]
}

/** @type {typeof import('./types').parseComponent} */
function parseComponent(source, options) {
  expectString(source, 'source')
  const { pad, deindent, outputSourceRange } = optionsArgument(options) ?? {}
  const padding = pad && padder(source, expectPad(pad, 'options.pad'))
  /** @type {[FoundBlock[], Fault[], Fault[]]} */
  const [blocks, errors, losses] = rust.splitComponent(source, typeof deindent === 'boolean' ? deindent : null)
  losses.push(...loneSurrogateIn(source))
  const reported = errors.length + losses.length > 0 ? reportedErrors(errors, losses, source) : []

  /** @type {import('./types').SFCDescriptor} */
  const descriptor = {
    source,
    filename: 'anonymous.vue',
    template: null,
    script: null,
    scriptSetup: null,
    styles: [],
    customBlocks: [],
    cssVars: [],
    errors: outputSourceRange ? reported : reported.map(({ msg }) => msg),
    shouldForceReload: null,
  }
  if (losses.length > 0) Object.defineProperty(descriptor, LOSSES, { value: losses })
  for (const found of blocks) {
    const block = describe(source, found)
    if (padding && found.end !== null && block.type !== 'template') block.content = padding(block) + block.content
    if (block.type === 'style') descriptor.styles.push(block)
    else if (block.setup) descriptor.scriptSetup = block
    // Vue files `<Template>` under that very spelling, where no tool looks.
    else if (isLanguageBlock(block.type)) Object.assign(descriptor, { [block.type]: block })
    else descriptor.customBlocks.push(block)
  }
  return descriptor
}

/** @type {(descriptor: any) => (Fault & { help?: string })[]} */
const lossesOf = (descriptor) => descriptor[LOSSES] ?? []

module.exports = { lossesOf, parseComponent }
