// Seeded templates with options. One seed always gives the same sample, whatever came before it.
const { mutate, soup } = require('./generator/damage')
const { template } = require('./generator/markup')
const { options } = require('./generator/options')
const { Random } = require('./generator/random')
const { scope } = require('./generator/scope')
const { shrink } = require('./generator/shrink')

const structured = (random, oddness, { delimiters = ['{{', '}}'] }) =>
  template({ random, delimiters, locals: [], odd: () => random.chance(oddness) })

const KINDS = {
  // Compiles without errors, and renders with `scope()`.
  valid: (random, chosen) => structured(random, 0, chosen),
  // Made of whole constructs, of which some are rare, misplaced or wrong.
  odd: (random, chosen) => structured(random, random.pick([0.03, 0.1, 0.3]), chosen),
  // A template of either kind above, damaged character by character.
  mutated: (random, chosen) => mutate(random, structured(random, random.pick([0, 0.1]), chosen)),
  // Tokens in any order.
  soup,
}

/** The sample `{ seed, kind, template, options }` of an integer seed. `kinds` limits what it may be. */
function generate(seed, kinds = ['valid', 'odd', 'odd', 'mutated', 'soup']) {
  const random = new Random(seed)
  const kind = random.pick(kinds)
  const chosen = options(random)
  return { seed, kind, template: KINDS[kind](random, chosen), options: chosen }
}

/** The samples of `count` seeds in a row. */
function* samples(count, { from = 0, kinds } = {}) {
  for (let seed = from; seed < from + count; seed++) yield generate(seed, kinds)
}

module.exports = { generate, samples, scope, shrink, Random }
