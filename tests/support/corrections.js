// What vuepeg says it does otherwise than the reference.
const { check } = require('vuepeg')

/** The codes of the corrections in a sample's client code, or in its server code. */
const correctionsOf = ({ template, options }, ssr = false) =>
  check(template, { ...options, ssr }).corrections.map(({ code }) => code)

/** The samples whose code has to be the reference's. Throws if that leaves fewer than four in five. */
function uncorrected(samples, ssr = false) {
  const all = [...samples]
  const left = all.filter((sample) => correctionsOf(sample, ssr).length === 0)
  if (left.length < 0.8 * all.length) throw new Error(`only ${left.length} of ${all.length} have no correction`)
  return left
}

/** The reference drops markup for these, and says nothing. */
const SILENT_LOSSES = ['dropped-tag', 'scoped-slot-overwritten', 'lone-surrogate']

/** Whether a sample has errors, and all are of those kinds. */
function onlyLosesMarkup({ template, options }, ssr = false) {
  const { errors } = check(template, { ...options, ssr })
  return errors.length > 0 && errors.every(({ code }) => SILENT_LOSSES.includes(code))
}

module.exports = { correctionsOf, onlyLosesMarkup, uncorrected }
