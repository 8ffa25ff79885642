const median = (values, size = Number) => [...values].sort((a, b) => size(a) - size(b))[values.length >> 1]

function milliseconds(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** What the measures give in each round. They take turns, so that a busy moment hits all alike. */
function takeTurns(measures, { rounds, warmUps = 0 }) {
  return Array.from({ length: warmUps + rounds }, () => measures.map((measure) => measure())).slice(warmUps)
}

/** The median of each measure. */
function alternate(measures, options) {
  const results = takeTurns(measures, options)
  return measures.map((_, index) => median(results.map((round) => round[index])))
}

/** Two measures in the round with the median ratio. Separate medians may stem from a calm and a busy moment. */
const compare = (pair, options) => median(takeTurns(pair, options), ([first, second]) => first / second)

module.exports = { alternate, compare, milliseconds }
