const DELIMITERS = [
  ['[[', ']]'],
  ['${', '}$'],
  ['【', '】'],
  ['%%', '%%'],
  ['{{', '}}'],
  ['(.*', '*.)'],
]
const BINDING_NAMES = ['my-card', 'myCard', 'MyCard', 'XList', 'xList', 'Button', 'div', 'Transition', 'Component']
const BINDING_TYPES = ['setup-const', 'setup-reactive-const', 'setup-let', 'setup-ref', 'setup-maybe-ref', 'props']

function bindings(random) {
  const entries = random.some(1, 4, () => [random.pick(BINDING_NAMES), random.pick(BINDING_TYPES)])
  // A name with a hyphen would be written into the code as a subtraction.
  const chosen = Object.fromEntries(entries.filter(([name]) => !name.includes('-')))
  if (random.chance(0.3)) chosen.__isScriptSetup = random.chance(0.5)
  return chosen
}

/** Compiler options, under the reference's names. */
function options(random) {
  const chosen = {}
  if (random.chance(0.5)) chosen.whitespace = random.pick(['condense', 'condense', 'preserve'])
  if (random.chance(0.15)) chosen.preserveWhitespace = random.chance(0.2)
  if (random.chance(0.25)) chosen.comments = random.chance(0.9)
  if (random.chance(0.1)) chosen.delimiters = random.pick(DELIMITERS)
  if (random.chance(0.08)) chosen.optimize = random.chance(0.2)
  if (random.chance(0.1)) chosen.shouldDecodeNewlines = true
  if (random.chance(0.1)) chosen.shouldDecodeNewlinesForHref = true
  if (random.chance(0.08)) chosen.bindings = bindings(random)
  if (random.chance(0.15)) chosen.scopeId = 'data-v-1a2b'
  return chosen
}

module.exports = { options, BINDING_NAMES }
