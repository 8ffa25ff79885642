// How the time of `compile` grows with the size of one template, and its chart.
const reference = require('vue-template-compiler')
const vuepeg = require('vuepeg')
const { sources } = require('./node')
const { compare, milliseconds } = require('./timing')

const SIZES = { '1 KB': 1e3, '10 KB': 1e4, '100 KB': 1e5, '1 MB': 1e6, '10 MB': 1e7 }

/** Real templates side by side, in one root. */
function templateOf(size) {
  let content = ''
  for (let index = 0; content.length < size * 0.97; index++) {
    const next = sources[(index * 37) % sources.length]
    if (content.length + next.length <= size) content += next
  }
  return `<div>${content}</div>`
}

/** A row for each size: its name, and the milliseconds of the reference and of vuepeg. */
const measure = () =>
  Object.entries(SIZES).map(([name, size]) => {
    const [template, repeats] = [templateOf(size), Math.ceil(3e5 / size)]
    const run = (compiler) => () =>
      milliseconds(() => Array.from({ length: repeats }, () => compiler.compile(template).render.length)) / repeats
    return [name, ...compare([run(reference), run(vuepeg)], { rounds: size < 1e7 ? 9 : 3, warmUps: 1 })]
  })

/** Both axes are logarithmic, so linear growth is a straight line. */
function chart(rows) {
  const x = (index) => 80 + index * 110
  const y = (time) => Math.round(290 - (Math.log10(time) + 2) * 45)
  const text = (left, top, words, more = '') => `<text x="${left}" y="${top}" ${more}>${words}</text>`
  const grid = [0.01, 0.1, 1, 10, 100, 1000, 10_000].map(
    (time) =>
      `<path d="M80 ${y(time)}H520" stroke="#ddd"/>` +
      text(72, y(time) + 4, time < 1000 ? `${time} ms` : `${time / 1000} s`, 'text-anchor="end"'),
  )
  const series = (column, name, colour) => {
    const points = rows.map((row, index) => `${x(index)},${y(row[column])}`).join(' ')
    const label = text(528, y(rows.at(-1)[column]) + 4, name, `fill="${colour}"`)
    return `<polyline points="${points}" fill="none" stroke="${colour}" stroke-width="2.5"/>${label}`
  }
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 620 330" font-family="sans-serif" font-size="13">',
    '<title>Time to compile one template, by its size</title><rect width="620" height="330" fill="#fff"/>',
    ...grid,
    ...rows.map(([name], index) => text(x(index), 312, name, 'text-anchor="middle"')),
    series(1, 'reference', '#777'),
    series(2, 'vuepeg', '#1a7f52'),
    '</svg>\n',
  ].join('\n')
}

module.exports = { chart, measure, templateOf }
