// What lies between tags.
const { either, filtered } = require('./expressions')

const blank = either(
  ['', '', ' ', '\n', '\n  ', '\t', '\r\n'],
  ['\f', '\v', '\r', '\u00a0', '\ufeff', '\u2028', '\u3000\n', '&#32;', '&nbsp;', '&#10;', '\u0085', ' <!----> '],
)
const words = either(
  ['a', 'two words', ' a  b\n c ', '汉字', '😀', '"a" \'b\'', 'a &amp; b', '&lt;i&gt;', '&copy;', 'a > b', 'a\\b', '\n'],
  [
    ...['<', 'a < b', '<1>', '</>', '</ a>', '<<', '<?a?>', '<!a>', '{{', '}}', '{{}}', '{{ }}', '{{{ a }}}'],
    ...['{{\r}}', '&', '&;', '&#;', '&#x;', '&amp', '&ampa', '&notit;', '&notin;', '&notin', '&AMP;', '&unknown;'],
    ...['&lt=', '&#0;', '&#65', '&#x41;', '&#X41', '&#128;', '&#129;', '&#xd800;', '&#x110000;', '&#x1F600;'],
    ...['&#99999999999;', '&#13;', '&NotEqualTilde;', '&#123;&#123; a &#125;&#125;', '&amp;lt;', '&#x2028;'],
    ...['\u2028', '\0', '\x08\x7f', '&frac12a', ' __render__ ', '$&', '`${a}`', '[[', ']]', '【', '%%'],
  ],
)
const comment = either(
  ['<!-- a -->', '<!---->', '<!-- <b>{{ a }}</b> -->', '<!--\n"a" &amp;\n-->'],
  ['<!-->', '<!--->', '<!-- -->', '<!--\u2028-->', '<![if IE]>', '<![CDATA[a]]>', '<!DOCTYPE html>', '<!-- a', '<!['],
)

function interpolation(context) {
  const [open, close] = context.delimiters
  const padding = context.random.pick([' ', ' ', ' ', '\n  '])
  // With no padding, a bracket of the expression can become part of the delimiter.
  const [before, after] = context.odd() ? [blank(context), blank(context)] : [padding, padding]
  return open + before + filtered(context) + after + close
}

function text(context) {
  const { random } = context
  const parts = context.static ? [words, words, blank] : [words, blank, interpolation]
  return random.some(1, 3, () => random.pick(parts)(context)).join('')
}

module.exports = { blank, comment, text }
