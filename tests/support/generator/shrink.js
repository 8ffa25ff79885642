/** The smallest sample found, by dropping options and runs of characters, for which `fails` still holds. */
function shrink(sample, fails) {
  let best = sample
  const keep = (change) => {
    const candidate = { ...best, ...change }
    return fails(candidate) && (best = candidate)
  }
  for (let before; before !== best; ) {
    before = best
    for (const name of Object.keys(best.options)) {
      keep({ options: Object.fromEntries(Object.entries(best.options).filter(([key]) => key !== name)) })
    }
    // Whole tags and attributes go first, since half of one usually changes the failure.
    for (const unit of [/<[^<>]*>|[^<]+|</g, /\s*[^\s"<>]+(?:"[^"]*")?|[^]/gu, /[^]/gu]) {
      const parts = best.template.match(unit) ?? []
      for (let size = parts.length; size > 0; size = size > 8 ? size >> 1 : size - 1) {
        for (let at = 0; at < parts.length; ) {
          if (keep({ template: [...parts.slice(0, at), ...parts.slice(at + size)].join('') })) parts.splice(at, size)
          else at += size > 8 ? size : 1
        }
      }
    }
  }
  return best
}

module.exports = { shrink }
