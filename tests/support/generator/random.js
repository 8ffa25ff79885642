/** A seeded source of choices. It hashes a counter, so neighbouring seeds have nothing in common. */
class Random {
  constructor(seed) {
    this.key = scramble(seed + 1)
    this.counter = 0
  }

  /** From 0 up to, but not including, 1. */
  fraction() {
    return scramble(scramble(++this.counter) + this.key) / 2 ** 32
  }

  /** An integer from `min` to `max`, both included. */
  between(min, max) {
    return min + Math.floor(this.fraction() * (max - min + 1))
  }

  chance(probability) {
    return this.fraction() < probability
  }

  pick(items) {
    return items[this.between(0, items.length - 1)]
  }

  /** From `min` to `max` results of `make`. */
  some(min, max, make) {
    return Array.from({ length: this.between(min, max) }, make)
  }

  shuffle(items) {
    const left = [...items]
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0])
  }
}

function scramble(number) {
  number = Math.imul(number ^ (number >>> 16), 0x7feb352d)
  number = Math.imul(number ^ (number >>> 15), 0x846ca68b)
  return (number ^ (number >>> 16)) >>> 0
}

module.exports = { Random }
