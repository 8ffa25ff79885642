// The Markdown that `benches/compare` prints.

/** @typedef {{ bytes: number, seconds: number, instructions?: number }} Result */
/** @typedef {Map<string, Result>} Results */

// Smaller changes, in percent, are not called out.
const INSTRUCTION_THRESHOLD = 1
const TIME_THRESHOLD = 10

/** @param {Result} result */
const speed = ({ bytes, seconds }) => (bytes / seconds / 1e6).toFixed(1)

/** @param {Result} result */
const perByte = ({ bytes, instructions = NaN }) => (instructions / bytes).toFixed(2)

/** @param {number} percent */
const signed = (percent) => (Math.abs(percent) < 0.05 ? '0.0%' : `${percent > 0 ? '+' : ''}${percent.toFixed(1)}%`)

/**
 * @param {string} commit
 * @param {Results} before
 * @param {Results} after
 */
function table(commit, before, after) {
  const counted = [...after.values()].every(({ instructions }) => instructions !== undefined)
  const threshold = counted ? INSTRUCTION_THRESHOLD : TIME_THRESHOLD
  const rows = [...after].map(([name, now]) => {
    const old = before.get(name)
    if (!old) return [name, speed(now), '', ...(counted ? [perByte(now), ''] : []), 'new']
    /** @param {'seconds' | 'instructions'} cost */
    const change = (cost) => (Number(now[cost]) / now.bytes / (Number(old[cost]) / old.bytes) - 1) * 100
    const judged = change(counted ? 'instructions' : 'seconds')
    const verdict = Math.abs(judged) < threshold ? '' : judged > 0 ? '**slower**' : 'faster'
    const counts = counted ? [`${perByte(old)} → ${perByte(now)}`, signed(judged)] : []
    return [name, `${speed(old)} → ${speed(now)}`, signed(change('seconds')), ...counts, verdict]
  })
  const [slower, faster] = ['**slower**', 'faster'].map((word) => rows.filter((row) => row.at(-1) === word).length)
  const heads = ['benchmark', 'MB/s', 'time', ...(counted ? ['instructions per byte', 'instructions'] : []), 'verdict']
  const alignments = heads.map((head) => (head === 'benchmark' || head === 'verdict' ? '---' : '--:'))
  return [
    `Against ${commit}: ${slower + faster === 0 ? 'no change' : `${slower} slower, ${faster} faster`}.`,
    '',
    ...[heads, alignments, ...rows].map((cells) => `| ${cells.join(' | ')} |`),
    '',
    counted
      ? `A verdict is a change of ${threshold}% or more in instructions. Times are noisy.`
      : `A verdict is a change of ${threshold}% or more in time, which is noisy. Install valgrind for exact counts.`,
  ].join('\n')
}

module.exports = { table }
