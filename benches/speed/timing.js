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

/** The pair with the median ratio. Separate medians may stem from a calm and a busy moment. */
const medianPair = (pairs) => median(pairs, ([first, second]) => first / second)

const compare = (twoMeasures, options) => medianPair(takeTurns(twoMeasures, options))

module.exports = { alternate, compare, median, milliseconds }
