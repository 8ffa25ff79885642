// Seeded JavaScript from a loose grammar, valid about half the time, in every place where a template holds some.
const { Random } = require('./random')

// A capital letter stands for a part: Expression, Statement, Name, Parameters, or Binding pattern.
const ODD_NAMES = [
  ...['yield', 'await', 'async', 'of', 'static', 'eval', 'arguments', 'enum', 'public', 'undefined', '\\u0061'],
  ...['this', 'super', 'new.target', 'import.meta', '#x', '$event', '_c', '_s', 'Math', 'render', 'é', 'toString'],
]
const LITERALS = [
  ...['1', '010', '08', '1_0', '0_1', '1n', '.5', "'a'", "'\\01'", "'\\x'", '`\\01`', '`a`', "'use strict'", 'null'],
  ...['/a/', '/(/', '/a/gg', '/[b-a]/', '/\\p{L}/u', '/\\p{Nope}/u', '/(?<n>a)\\k<n>/', "/'/", 'a/* } */', 'a// b\n'],
]
const EXPRESSIONS = [
  ...['E+E', 'E**E', '-E', 'E??E', 'E||E', 'E?E:E', 'E=E', 'E+=E', 'E&&=E', 'E++', '++E', 'E.N', 'E?.N', 'E[E]'],
  ...['E()', 'E(E,E)', 'E?.(E)', 'E`${E}`', '(E)', 'E,E', '[E,...E]', '{N}', '{N:E,[E]:E}', '{N=E}', '{...E}', '...E'],
  ...['{N(P){S}}', '{get N(P){S}}', '(P)=>E', 'N=>E', 'async(P)=>E', '(P)=>{S}', 'function(P){S}', 'function N(P){S}'],
  ...['function*(P){S}', 'new E', 'delete E', 'typeof E', 'await E', 'yield E', 'class N{N(){S}}', 'E in E', 'E) + (E'],
  ...['@N class{}', 'import(E)', 'E as N', 'E\u200b', '\nE'],
]
const STATEMENTS = [
  ...['E', 'E', 'E', 'E;S', 'E\nS', 'return E', 'if(E)S', 'if(E){S}else S', '{S}', 'var B=E;S', 'let B=E;S', 'const B'],
  ...['for(var B in E)S', 'for(let B of E)S', 'N:S', 'break', 'try{S}catch(B){S}', 'function N(P){S};S', 'with(E)S'],
  ...['switch(E){case E:S}', 'throw E', "'use strict';S", 'export{}'],
]
const BINDINGS = ['N', 'N', 'N', '{N}', '[B]', '{N:B=E}', '{N=E,...N}']
const PARAMETERS = ['', 'B', 'B', 'B,B', 'B=E', '...B']
const PLACES = [
  ...['<p>{{ E }}</p>', '<p>{{ E | f(E) }}</p>', '<p :a="E" :class="E"/>', '<p v-if="E"/>', '<p v-html="E"/>'],
  ...['<p @a="S"/>', '<p @a.stop="S"/>', '<p @a="E"/>', '<input v-model="E">', '<x-y v-model="E" :a.sync="E"/>'],
  ...['<p v-for="(P) in E">{{ E }}</p>', '<x-y v-slot="P">{{ E }}</x-y>', '<p v-once="E"/>', '<p v-a="E"/>'],
  ...['<x-y><template #a="P"><p :a="E" @a="S"/></template></x-y>', '<template :a="E" @a="S"/>', '<slot :a="E"/>'],
]

function expand(random, form, depth) {
  const name = () => random.pick(random.chance(0.12) ? ODD_NAMES : ['a', 'b', 'c'])
  const leaf = () => (random.chance(0.2) ? random.pick(LITERALS) : name())
  const part = (forms) => expand(random, random.pick(forms), depth - 1)
  const parts = {
    N: name,
    E: () => (depth <= 0 || random.chance(0.3) ? leaf() : part(EXPRESSIONS)),
    S: () => (depth <= 0 ? name() : part(STATEMENTS)),
    B: () => (depth <= 0 ? name() : part(BINDINGS)),
    P: () => part(PARAMETERS),
  }
  return form.replace(/[NESBP]/g, (letter) => parts[letter]())
}

/** Samples in the shape of the template generator's. */
function* scriptSamples(count, from = 0) {
  for (let seed = from; seed < from + count; seed++) {
    const random = new Random(seed)
    const template = `<div>${expand(random, random.pick(PLACES), random.pick([1, 2, 3]))}</div>`
    yield { seed, template, options: {} }
  }
}

module.exports = { scriptSamples }
