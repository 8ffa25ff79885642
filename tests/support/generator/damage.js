// Templates with no structure to rely on.

const CHARACTERS = [...'<>/="\'`{}[]()|&;:.,@#-!\\$ \n\r\t\f\0a1A_é汉😀\u00a0\u0085\u2028\ufeff']
const MARKUP = [
  ...['<div', '<p', '<li', '<a', '<br', '<input', '<pre', '<svg', '<template', '<slot', '<x-y', '<textarea', '<script'],
  ...['<style', '<div>', '<p>', '<b>', '<pre>', '<textarea>', '<style>', '</div>', '</p>', '</br>', '</b>', '</pre>'],
  ...['</textarea>', '</script>', '</style>', '</x-y>', '</template>', '</', '</a', '>', '>', '>', '/>', '<', '<', ' '],
  ...['<!--', '-->', '<![', ']>', '<!DOCTYPE ', '<!', ' a', ' a=', '="a"', "='b'", '="', '=c', ' :[', ']', ' v-pre'],
  ...[' v-if="a"', ' v-else', ' v-for="a in b"', ' v-once', ' #a', ' v-model="a"', ' :type="t"', '{{', '}}', '\n', 'a'],
]
const NAME = ['v-', ':', '@', '#', '.', '[', ']', 'a', 'b-c', 'D', '1', 'bind', 'on', 'slot', 'model', 'sync', 'prop']
const SCRIPT = [
  ...['a', 'b', '1', '.', ',', ' ', ' ', '|', '||', '/', '\\', "'", '`', '&quot;', '(', ')', '[', ']', '{', '}', ';'],
  ...[' in ', ' of ', '=>', 'function', '+', '-', '$', ':', '\n', 'é'],
]
const TEXT = ['{{', '}}', '{', '}', 'a', ' ', '\n', '\r', '\r\n', '\u2028', '&', '#', 'x', '41', 'amp', 'not', ';', '|']
const HOLDERS = ['v-for', 'v-model', ':a', ':a.sync', '@a', '@a.stop', 'style', 'class', ':key', '#a', 'v-a']

/** A few characters inserted, dropped, replaced or copied. Surrogate pairs stay whole. */
function mutate(random, template) {
  const characters = [...template]
  for (let left = random.between(1, 4); left > 0; left--) {
    const at = random.between(0, characters.length)
    const from = random.between(0, characters.length)
    random.pick([
      () => characters.splice(at, 1),
      () => characters.splice(at, random.between(1, 20)),
      () => characters.splice(at, 0, random.pick(CHARACTERS)),
      () => characters.splice(at, 1, random.pick(CHARACTERS)),
      () => characters.splice(at, 0, ...random.pick(MARKUP)),
      () => characters.splice(at, 0, ...characters.slice(from, from + random.between(1, 30))),
      () => characters.splice(random.chance(0.3) ? at : characters.length),
    ])()
  }
  return characters.join('')
}

/** Tokens of one of the template's languages, in the place where that language is read. */
function soup(random, { delimiters = [] }) {
  const token = (tokens) => random.pick(random.chance(0.1) ? CHARACTERS : tokens)
  const run = (tokens, most) => random.some(1, most, () => token(tokens)).join('')
  return random.pick([
    () => run(MARKUP, 20),
    () => `<div>${run(MARKUP, 20)}</div>`,
    () => `<div>${run(MARKUP, 400)}`,
    () => `<x-y ${random.pick(['v-', 'v-a:', ':', '@', '#', ''])}${run(NAME, 7)}="a"/>`,
    () => `<div><x-y ${random.pick(HOLDERS)}="${run(SCRIPT, 12)}"/></div>`,
    () => `<div><x-y ${random.pick(HOLDERS)}="${run(SCRIPT, 12)}"/></div>`,
    () => `<p>${run([...TEXT, ...delimiters, ...delimiters], 14)}</p>`,
  ])()
}

module.exports = { mutate, soup }
