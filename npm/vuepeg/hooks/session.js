// Calls a project's hooks as Rust reaches each stage. crates/compat/src/hooks is the other end.
const { expectObject, reject } = require('../api/arguments.js')
const { encodeList } = require('../engine/bindings.js')
const { NUMBER_OF } = require('./fields.js')
const { Nodes } = require('./nodes.js')
const { Reader, build } = require('./tokens.js')

/** @typedef {import('./entries').Entry} Entry */
/** @typedef {import('./nodes').Change} Change */
/** @typedef {Record<string, any>} Options */
/** @typedef {{ ssr: boolean, filename?: string, refused: string[] }} Call `refused` names options we can't honour. */

const TRANSFORMS = ['preTransformNode', 'transformNode', 'postTransformNode']
const STATIC_KEYS = ['staticClass', 'staticStyle']

// What Vue's generator reads after it has called `genData`, before that, and before it calls any hook.
const AFTER_GEN_DATA = 'attrs dynamicAttrs props events nativeEvents children attrsList attrsMap'.split(' ')
const BEFORE_GEN_DATA = 'key ref refInFor staticClass classBinding staticStyle styleBinding directives'.split(' ')
const NO_LONGER_READ = ['plain', 'hasBindings', 'ns']

class Session {
  /** @type {{ id?: number, code: string, message: string }[]} */
  #problems = []
  #nodes = new Nodes((id, message) => this.#unsupported(id, message))
  #reader = new Reader()
  /** @type {Map<string, Function[]>} By stage. */
  #hooks = new Map()
  #hasMarks = false
  /** @type {(string | null)[]} The reply to each of Rust's calls. */
  #replies = []
  /** @type {number | undefined} The element whose hooks are running. */
  #currentId
  /** @type {{ error: unknown } | undefined} */
  #thrown
  /** @type {any} */
  root

  /**
   * @param {Options} options
   * @param {Call} call
   */
  constructor(options, { ssr, filename, refused }) {
    // Vue takes a lone module too, and `[isTest && module]`.
    const modules = (Array.isArray(options.modules) ? options.modules : [options.modules]).map((module, index) =>
      expectObject(module || {}, `options.modules[${index}]`),
    )
    for (const stage of [...TRANSFORMS, 'genData', 'transformCode']) {
      const hooks = modules.map((module) => module[stage]).filter(Boolean)
      if (hooks.length > 0) this.#hooks.set(stage, hooks)
    }
    /** @type {Options} */
    this.directives = Object.create(null)
    const directives = expectObject(options.directives || {}, 'options.directives')
    // `{ html: false }` takes Vue's own `v-html` away, which leaves it to run time.
    for (const name in directives) this.directives[name] = directives[name] || (() => true)
    this.mustUseProp = options.mustUseProp || undefined
    if (this.mustUseProp && typeof this.mustUseProp !== 'function') {
      reject('options.mustUseProp', 'a function', this.mustUseProp)
    }
    this.staticKeys = options.staticKeys == null ? STATIC_KEYS : String(options.staticKeys).split(',')
    /** @type {(text: unknown, range?: unknown, isTip?: boolean) => void} */
    const warn = (text, _, isTip) =>
      void this.#problems.push({ id: this.#currentId, code: isTip ? 'hook-tip' : 'hook-error', message: String(text) })
    // V8 takes `this.warn = () => {}` for long-lived, and would keep every node through its quick collections.
    this.warn = warn
    this.options = { filename, ...options, warn }

    for (const name of refused) this.#unsupported(undefined, `is given as \`${name}\``)
    if (this.#hooks.has('transformCode')) this.#unsupported(undefined, 'is given as `transformCode`')
    if (ssr && this.directives.model) this.#unsupported(undefined, 'replaces `v-model` in server code')
    this.wanted = encodeList(this.#wantedStages())
  }

  /** Where Rust is to call: at these stages, and for these directives. */
  #wantedStages() {
    const wanted = [...this.#hooks.keys(), ...Object.keys(this.directives).map((name) => `v-${name}`)]
    // What is wrong with the options is told before what is wrong with the template.
    if (this.#problems.length > 0) wanted.push('preTransformNode')
    if (this.mustUseProp) wanted.push('mustUseProp', 'parsed')
    if (TRANSFORMS.some((stage) => wanted.includes(stage)) || this.staticKeys !== STATIC_KEYS) wanted.push('parsed')
    return wanted
  }

  /** @returns {import('../engine/types').Hooks} A compilation that is repeated, as for `map`, runs no hook again. */
  connect() {
    let count = 0
    /** @param {string} message */
    const answer = (message) => (count++ < this.#replies.length ? this.#replies[count - 1] : this.#answer(message))
    return [this.wanted, answer]
  }

  rethrow() {
    if (this.#thrown) throw this.#thrown.error
  }

  wasCalled() {
    return this.#replies.length > 0
  }

  /** @param {string} message */
  #answer(message) {
    if (this.#thrown) return null
    try {
      const { result, fields, siblings, changes } = this.#read(message)
      const isEmpty = !result && !fields && !siblings && !changes?.length && this.#problems.length === 0
      const problems = isEmpty ? undefined : this.#problems.splice(0)
      const reply = isEmpty ? null : JSON.stringify({ result, fields, siblings, changes, problems })
      this.#replies.push(reply)
      return reply
    } catch (error) {
      this.#thrown = { error }
      return null
    }
  }

  /**
   * A message has one record that names the stage. The others bring the nodes up to date.
   * @param {string} message
   */
  #read(message) {
    const [reader, nodes] = [this.#reader, this.#nodes]
    let stage, entry, details
    for (reader.start(message); reader.hasMore(); ) {
      const record = reader.next()
      if (record === 'element') nodes.receiveElement(reader)
      else if (record === 'siblings') nodes.receiveLastChildren(reader)
      else {
        stage = record
        const id = reader.next()
        entry = id === null ? undefined : nodes.entry(id)
        details = build(reader.nextSnapshot())
        if (stage === 'transformNode' && entry) nodes.expectUnchangedAttributes(entry)
      }
    }
    this.#currentId = entry?.id
    return this.#reply(stage, /** @type {Entry} */ (entry), details)
  }

  /**
   * @param {string} stage
   * @param {Entry} entry
   * @param {any[]} details
   * @returns {{ result?: boolean, fields?: string, siblings?: unknown[], changes?: Change[] }}
   */
  #reply(stage, entry, details) {
    const { entries } = this.#nodes
    switch (stage) {
      case 'edited':
        return { result: this.#nodes.mayBeEdited(entry) }
      case 'mustUseProp': {
        const [name, tag, type] = details
        return { result: Boolean(this.mustUseProp(tag, type, name)) }
      }
      case 'parsed':
        return { changes: [...this.#nodes.changes(entries), ...this.#notStatic()] }
      case 'optimized':
        this.#nodes.receiveMarks(details)
        this.#hasMarks = true
        return {}
      case 'directive': {
        const directive = entry.node.directives[details[0]]
        const result = Boolean(this.#nodes.call(this.directives[directive.name], entry.node, directive, this.warn))
        return { result, changes: this.#lateChanges([entry], [...AFTER_GEN_DATA, ...BEFORE_GEN_DATA], NO_LONGER_READ) }
      }
      case 'genData': {
        const hooks = this.#hooks.get(stage) ?? []
        const fields = hooks.reduce((code, hook) => code + this.#nodes.call(hook, entry.node), '') || undefined
        return { fields, changes: this.#lateChanges([entry], AFTER_GEN_DATA, [...BEFORE_GEN_DATA, ...NO_LONGER_READ]) }
      }
      case 'generated':
        this.root = entry?.node
        // The marks come early only if hooks run while code is generated.
        if (this.#hasMarks) return { changes: this.#lateChanges(entries, [], []) }
        this.#nodes.receiveMarks(details)
        return {}
      default:
        return this.#transform(stage, entry, details.length > 0 ? entries[details[0]] : undefined)
    }
  }

  /**
   * @param {string} stage
   * @param {Entry} entry
   * @param {Entry | undefined} parent If its children may be changed now.
   */
  #transform(stage, entry, parent) {
    for (const hook of this.#hooks.get(stage) ?? []) {
      const returned = this.#nodes.call(hook, entry.node, this.options)
      if (returned && stage !== 'postTransformNode') this.#nodes.replace(entry, expectObject(returned, `${stage}()`))
    }
    const changedSiblings = parent && this.#nodes.changedLastChildren(parent)
    const changes = this.#nodes.changes([entry])
    const hasNewChildren = changes.some(({ id, fields }) => id === entry.id && fields.includes('children'))
    if (stage === 'preTransformNode' && hasNewChildren) {
      this.#unsupported(entry.id, 'changed `children` in `preTransformNode`')
    }
    return { siblings: changedSiblings, changes }
  }

  /** Vue's optimizer takes no element for static that has a field it doesn't know. */
  #notStatic() {
    const isUnknown = (/** @type {string} */ name) =>
      !this.staticKeys.includes(name) && (!NUMBER_OF.has(name) || STATIC_KEYS.includes(name))
    const suspects = this.#nodes.entries.filter((entry) => entry.mayHaveOwnFields || this.staticKeys !== STATIC_KEYS)
    const entries = suspects.filter(({ node }) => Object.keys(node).some(isUnknown))
    return entries.map(({ id }) => ({ id, fields: ['foreign'], node: {} }))
  }

  /**
   * The changes made while code is generated.
   * @param {Entry[]} entries
   * @param {string[]} applied
   * @param {string[]} ignored Fields that Vue has read by now, so that it ignores a change too.
   * @returns {Change[]}
   */
  #lateChanges(entries, applied, ignored) {
    const count = this.#nodes.entries.length
    const edited = entries.filter((entry) => this.#nodes.mayBeEdited(entry))
    if (edited.length === 0) return []
    const childrenBefore = edited.map(({ children }) => new Set(children))
    const changes = this.#nodes.changes(edited)
    const gainsElement = edited.find(({ children }, index) =>
      children.some((child) => child.node.type === 1 && !childrenBefore[index].has(child)),
    )
    if (gainsElement || this.#nodes.entries.length > count) {
      this.#unsupported(gainsElement?.id, 'added an element while code was being generated')
      return []
    }
    for (const { id, fields } of changes) {
      for (const name of fields.filter((field) => !applied.includes(field) && !ignored.includes(field))) {
        this.#unsupported(id, `changed \`${name}\` while code was being generated`)
      }
    }
    return changes.map((change) => ({ ...change, fields: change.fields.filter((name) => applied.includes(name)) }))
  }

  /**
   * @param {number | undefined} id
   * @param {string} message
   */
  #unsupported(id, message) {
    this.#problems.push({ id, code: 'hook-unsupported', message })
  }
}

module.exports = { Session }
