// How time grows on inputs that are built to be hard. Linear growth is about 10×.
const shapes = require('../../test-support/shapes')
const { milliseconds } = require('./timing')

const best = (work, rounds) => Math.min(...Array.from({ length: rounds }, () => milliseconds(work)))

/** For each shape and task, the milliseconds for 100 KB and for 1 MB. The steepest comes first. */
function measure() {
  const rows = shapes.flatMap(({ name, make, tasks }) => {
    const [small, large] = [make(1e5), make(1e6)]
    return Object.entries(tasks).map(([task, run]) => ({
      name: `${name}, ${task}`,
      small: best(() => run(small), 3),
      large: best(() => run(large), 3),
    }))
  })
  return rows.sort((a, b) => b.large / b.small - a.large / a.small)
}

module.exports = { measure }
