// The fields of Vue's elements. Each has a number, which is quicker to look things up by than its name.

/** The fields that Vue's optimizer or generator reads. Any other is the hook's own. */
const FIELDS = (
  'type tag ns attrsList attrsMap plain forbidden pre once hasBindings inlineTemplate for alias iterator1 iterator2 ' +
  'if ifConditions else elseif key ref refInFor component slotName slotTarget slotTargetDynamic slotScope ' +
  'scopedSlots staticClass classBinding staticStyle styleBinding attrs dynamicAttrs props events nativeEvents ' +
  'directives model wrapData wrapListeners static staticRoot staticInFor processed staticProcessed onceProcessed ' +
  'forProcessed ifProcessed'
).split(' ')

/** Vue's other fields come after those. */
const NAMES = [...FIELDS, 'rawAttrsMap', 'start', 'end', 'parent', 'children']
const NUMBER_OF = new Map(NAMES.map((name, number) => [name, number]))
const numberOf = (/** @type {string} */ name) => /** @type {number} */ (NUMBER_OF.get(name))

/** The optimizer's marks, in the order in which they are sent. */
const MARKS = ['static', 'staticInFor', 'staticRoot'].map(numberOf)
const [IF_CONDITIONS, SCOPED_SLOTS] = ['ifConditions', 'scopedSlots'].map(numberOf)
/** Any other field is gone if an element comes without it. */
const IS_SENT_ONCE = NAMES.map((name, field) => MARKS.includes(field) || name === 'attrsMap' || name === 'rawAttrsMap')
const ATTRIBUTES = ['attrsList', 'attrsMap'].map(numberOf)

/** Rust reads these fields in groups, so an edit of one is sent with the others. */
const GROUPS = [
  ['attrsList', 'attrsMap'],
  ['for', 'alias', 'iterator1', 'iterator2'],
  ['if', 'ifConditions'],
  ['ref', 'refInFor'],
]

/** @type {(name: string) => string[]} */
const groupOf = (name) => GROUPS.find((group) => group.includes(name)) ?? [name]

module.exports = {
  ATTRIBUTES,
  FIELDS,
  IF_CONDITIONS,
  IS_SENT_ONCE,
  MARKS,
  NAMES,
  NUMBER_OF,
  SCOPED_SLOTS,
  groupOf,
  numberOf,
}
