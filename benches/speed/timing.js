const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1]

function milliseconds(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** The median of each measure. They take turns, so that a busy moment hits all alike. */
function alternate(measures, { rounds, warmUps = 0 }) {
  const results = measures.map(() => [])
  for (let round = -warmUps; round < rounds; round++) {
    measures.forEach((measure, index) => {
      const result = measure()
      if (round >= 0) results[index].push(result)
    })
  }
  return results.map(median)
}

module.exports = { alternate, milliseconds }
