// The objects that hooks see, kept in step with Rust's tree. A node stays one object throughout.
const { Entry, TextEntry } = require('./entries.js')
const { ATTRIBUTES, FIELDS, IF_CONDITIONS, IS_SENT_ONCE, MARKS } = require('./fields.js')
const { NAMES, NUMBER_OF, SCOPED_SLOTS, groupOf, numberOf } = require('./fields.js')
const { ARRAY, END, build, matches, snapshotOf } = require('./tokens.js')

/** @typedef {import('./tokens').Snapshot} Snapshot */
/** @typedef {import('./tokens').Reader} Reader */
/** @typedef {Record<string, any>} Node */
/** @typedef {{ id: number, fields: string[], node: Node }} Change */

/** Every element gets these fields. Starting with them gives the nodes one shape, which V8 is quicker at. */
const emptyElement = () => ({
  type: undefined,
  tag: undefined,
  attrsList: undefined,
  attrsMap: undefined,
  rawAttrsMap: undefined,
  parent: undefined,
  children: [],
})

class Nodes {
  /** @type {Entry[]} */
  entries = []
  /** @type {Map<Node, Entry>} */
  #entryOf = new Map()
  /** @type {Map<number, TextEntry>} */
  #textAt = new Map()
  /** @type {Map<Node, TextEntry>} */
  #textOf = new Map()
  /** @type {TextEntry[]} Texts that `#textOf` lacks so far: only an edit needs it. */
  #newTexts = []
  /** @type {Entry[]} Nodes that hooks made, which have not been sent to Rust yet. */
  #created = []
  #hookCalls = 0
  #recordCount = 0
  /** By field number: the latest record that had the field. */
  #sentIn = NAMES.map(() => 0)

  /** @param {(id: number, what: string) => void} unsupported */
  constructor(unsupported) {
    this.unsupported = unsupported
  }

  /**
   * Every hook is called through here, since it may edit any node.
   * @param {Function} hook
   * @param {unknown[]} args
   */
  call(hook, ...args) {
    this.#hookCalls++
    return hook(...args)
  }

  /** @param {number} id An element of Rust's, which may not have been sent yet. */
  entry(id) {
    while (this.entries.length <= id) this.#add(emptyElement()).uneditedAt = this.#hookCalls
    return this.entries[id]
  }

  /** @param {Node} node */
  #add(node) {
    const entry = new Entry(this.entries.length, node)
    this.entries.push(entry)
    this.#entryOf.set(node, entry)
    return entry
  }

  /**
   * Lets `node` stand for the element from now on.
   * @param {Entry} entry
   * @param {Node} node
   */
  replace(entry, node) {
    entry.node = node
    this.#entryOf.set(node, entry)
  }

  /** @param {Reader} reader At an element's id, parent, children and fields. */
  receiveElement(reader) {
    const entry = this.entry(reader.next())
    const parent = reader.next()
    entry.node.parent = parent === null ? undefined : this.entry(parent).node
    // The children of an open element come by `receiveLastChildren`.
    if (reader.next() === ARRAY) this.#receiveChildren(entry, this.#readChildren(reader, entry.children))
    reader.next()
    const record = ++this.#recordCount
    for (let field = reader.nextField(); field >= 0; field = reader.nextField()) {
      const known = entry.snapshots[field]
      const value = reader.nextSnapshot(known)
      this.#sentIn[field] = record
      if (value !== known) this.#receiveField(entry, field, value)
    }
    for (let index = entry.fields.length - 1; index >= 0; index--) {
      const field = entry.fields[index]
      if (this.#sentIn[field] !== record && !IS_SENT_ONCE[field]) this.#receiveField(entry, field, undefined)
    }
  }

  /**
   * Takes over a field that Rust changed. The others keep their objects.
   * @param {Entry} entry
   * @param {number} field
   * @param {Snapshot} value
   */
  #receiveField(entry, field, value) {
    const name = NAMES[field]
    if (field < FIELDS.length) this.#expectUnchanged(entry, field)
    entry.setSnapshot(field, value)
    if (value === undefined) delete entry.node[name]
    else if (field !== IF_CONDITIONS && field !== SCOPED_SLOTS) entry.node[name] = build(value)
    else entry.node[name] = mapElements(field, build(value), (id) => this.entry(id).node)
  }

  /**
   * @param {Entry} entry
   * @param {(Entry | TextEntry)[]} children
   */
  #receiveChildren(entry, children) {
    const { id, node, children: known } = entry
    for (const child of children) if (child instanceof Entry) child.node.parent = node
    if (children.length === known.length && children.every((child, index) => child === known[index])) return
    if (!holdsNodesOf(node.children, known)) this.unsupported(id, 'changed `children` while they were being read')
    node.children = children.map((child) => child.node)
    entry.children = children
    // `v-slot` moves children to a new element, edits and all.
    if (children.some(isEditedText)) entry.uneditedAt = -1
  }

  /** @param {Reader} reader At the id of an open element, how many of its children stay, and those that follow. */
  receiveLastChildren(reader) {
    const { id, node, children } = this.entry(reader.next())
    const keptCount = reader.next()
    if (node.children?.length !== children.length) this.unsupported(id, 'changed `children` while they were being read')
    node.children = node.children ?? []
    if (keptCount < node.children.length) node.children.length = keptCount
    if (keptCount < children.length) children.length = keptCount
    reader.next()
    for (const child of this.#readChildren(reader, [])) {
      node.children.push(child.node)
      children.push(child)
    }
  }

  /**
   * @param {Reader} reader
   * @param {(Entry | TextEntry)[]} known
   */
  #readChildren(reader, known) {
    const children = []
    let searched = 0
    for (let token = reader.next(); token !== END; token = reader.next()) {
      if (token !== ARRAY) {
        children.push(this.entry(token))
        continue
      }
      const start = reader.next()
      let text = this.#textAt.get(start)
      if (!text) {
        text = new TextEntry(build(reader.nextSnapshot()), start)
        if (start !== null) this.#textAt.set(start, text)
        // The texts that hooks made are known by their order.
        while (start === null && searched < known.length) {
          const made = known[searched++]
          if (!(made instanceof TextEntry) || made.start !== null) continue
          if (made.text === text.text) text = made
          break
        }
        this.#newTexts.push(text)
      }
      reader.next()
      children.push(text)
    }
    return children
  }

  /** @param {number[]} marks For each element, each of `MARKS`: unset (0), false (1) or true (2). */
  receiveMarks(marks) {
    for (let at = 0; at < marks.length; at++) {
      if (marks[at] === 0) continue
      const entry = this.entries[Math.floor(at / MARKS.length)]
      const field = MARKS[at % MARKS.length]
      entry.setSnapshot(field, marks[at] === 2)
      entry.node[NAMES[field]] = marks[at] === 2
    }
  }

  /**
   * @param {Entry} entry
   * @param {number} field
   */
  #expectUnchanged(entry, field) {
    if (entry.uneditedAt === this.#hookCalls || !this.#differs(entry, field)) return true
    this.unsupported(entry.id, `changed \`${NAMES[field]}\` of a node that was still being built`)
    return false
  }

  /** @param {Entry} entry Rust has read its attributes by now, and would miss what a child's hook has changed. */
  expectUnchangedAttributes(entry) {
    ATTRIBUTES.every((field) => this.#expectUnchanged(entry, field))
  }

  /**
   * An open element's children, if a hook added or removed one at the end, or changed their number.
   * @param {Entry} parent
   */
  changedLastChildren(parent) {
    const { children } = parent.node
    const count = parent.children.length
    if (children?.length !== count) return this.#encodeChildren(parent)
    const isSame = count === 0 || children[count - 1] === parent.children[count - 1].node
    return isSame ? undefined : this.#encodeChildren(parent)
  }

  /**
   * The quick test that most nodes pass. It may take a node for edited that `changes` then finds equal.
   * @param {Entry} entry
   */
  mayBeEdited(entry) {
    if (entry.uneditedAt === this.#hookCalls) return false
    const { node, snapshots } = entry
    let count = 0
    for (const name in node) {
      const field = NUMBER_OF.get(name)
      if (field === undefined) entry.mayHaveOwnFields = true
      else if (snapshots[field] !== undefined) count++
      if (field === undefined || field >= FIELDS.length) continue
      if (matches(this.#unlink(field, node[name]), snapshots[field])) continue
      entry.mayHaveOwnFields = true
      return true
    }
    if (count !== entry.fields.length || childrenDiffer(entry)) return true
    entry.uneditedAt = this.#hookCalls
    return false
  }

  /**
   * What hooks changed in these nodes, and the nodes they made.
   * @param {Entry[]} entries
   */
  changes(entries) {
    /** @type {Change[]} */
    const changes = []
    // Nodes that are made on the way join `entries` too, if that is the list of all.
    for (let index = 0, count = entries.length; index < count; index++) {
      if (this.mayBeEdited(entries[index])) this.#addChange(entries[index], changes)
    }
    for (let index = 0; index < this.#created.length; index++) this.#addChange(this.#created[index], changes)
    if (this.#created.length > 0) this.#created = []
    return changes
  }

  /**
   * @param {Entry} entry
   * @param {Change[]} changes
   */
  #addChange(entry, changes) {
    const suspects = new Set(entry.fields)
    for (const name in entry.node) suspects.add(NUMBER_OF.get(name) ?? FIELDS.length)
    const edited = [...suspects].filter((field) => field < FIELDS.length && this.#differs(entry, field))
    for (const field of edited.sort((a, b) => a - b)) {
      entry.setSnapshot(field, snapshotOf(this.#unlink(field, entry.node[NAMES[field]])))
    }
    const fields = edited.map((field) => NAMES[field])
    /** @type {Node} */
    const node = {}
    for (const name of fields.flatMap(groupOf)) node[name] = build(entry.snapshots[numberOf(name)])
    if (childrenDiffer(entry)) {
      fields.push('children')
      node.children = this.#encodeChildren(entry)
    }
    if (fields.length > 0) changes.push({ id: entry.id, fields, node })
  }

  /**
   * @param {Entry} entry
   * @param {number} field
   */
  #differs(entry, field) {
    const value = this.#unlink(field, entry.node[NAMES[field]])
    const known = entry.snapshots[field]
    // Tokens differ for equal values too: an object drops a repeated key, and puts a numeric key first.
    return !matches(value, known) && JSON.stringify(value) !== JSON.stringify(build(known))
  }

  /** @param {Entry} entry */
  #encodeChildren(entry) {
    for (const text of this.#newTexts.splice(0)) this.#textOf.set(text.node, text)
    entry.children = Array.from(entry.node.children ?? [], (/** @type {Node} */ child) => {
      if (child.type === 1) return this.#entryFor(child)
      const text = this.#textOf.get(child) ?? new TextEntry(child, null)
      this.#textOf.set(child, text)
      return text
    })
    return entry.children.map((child) => (child instanceof Entry ? child.id : child.encode()))
  }

  /** @param {Node} node */
  #entryFor(node) {
    let entry = this.#entryOf.get(node)
    if (!entry) {
      entry = this.#add(node)
      entry.setSnapshot(numberOf('type'), 1)
      this.#created.push(entry)
    }
    return entry
  }

  /**
   * A field's value, with ids for the elements in it.
   * @param {number} field
   * @param {unknown} value
   */
  #unlink(field, value) {
    if (typeof value === 'function') return String(value)
    if (field !== IF_CONDITIONS && field !== SCOPED_SLOTS) return value
    return mapElements(field, value, (node) => this.#entryFor(node).id)
  }
}

/**
 * The value of `ifConditions` or `scopedSlots`, with each element in it passed through `convert`.
 * @param {number} field
 * @param {any} value
 * @param {(element: any) => unknown} convert
 */
function mapElements(field, value, convert) {
  if (field === IF_CONDITIONS) {
    return Array.isArray(value) ? value.map(({ exp, block }) => ({ exp, block: convert(block) })) : value
  }
  return value && Object.fromEntries(Object.entries(value).map(([slot, content]) => [slot, convert(content)]))
}

/** @type {(nodes: Node[] | undefined, entries: { node: Node }[]) => boolean} */
const holdsNodesOf = (nodes, entries) =>
  nodes?.length === entries.length && entries.every(({ node }, index) => node === nodes[index])

/** @type {(child: Entry | TextEntry) => boolean} */
const isEditedText = (child) => child instanceof TextEntry && child.isEdited()

/** @type {(entry: Entry) => boolean} */
const childrenDiffer = ({ node, children }) => !holdsNodesOf(node.children, children) || children.some(isEditedText)

module.exports = { Nodes }
