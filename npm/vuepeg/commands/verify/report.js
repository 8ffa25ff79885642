// What `verify` prints.
const { say } = require('../project/terminal.js')

/**
 * @typedef {object} Component
 * @property {string} file
 * @property {'same' | 'on-purpose' | 'different' | 'not-compared'} result
 * @property {string[]} reasons
 * @property {import('./finding').Difference} [difference]
 *
 * @typedef {object} Report It is what `--format json` prints, less each tool's `description`.
 * @property {Component[]} components
 * @property {{ same: number, onPurpose: number, different: number, notCompared: number }} counts
 * @property {boolean} switched Whether package.json asks for the stand-ins.
 * @property {{ package: string, name: string, version: string, compiler: string, description: string }[]} tools
 */

const HEADINGS = { 'on-purpose': 'differs on purpose', different: 'differs', 'not-compared': 'was not compared' }

/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`

/** @type {(report: Report) => boolean} As after an update of the lock file. */
const isSwitchUndone = ({ switched, tools }) => switched && tools.some(({ compiler }) => compiler !== 'vuepeg')

/** @type {(component: Component) => void} */
function printComponent({ file, result, reasons, difference }) {
  if (result === 'same') return
  const oneLine = (/** @type {string} */ text) => text.replace(/\r?\n/g, '⏎')
  say(`${oneLine(file)} ${HEADINGS[result]}${difference ? `, in its ${difference.in}` : ''}:`)
  for (const reason of reasons) say(reason.replace(/^/gm, '  '))
  if (difference) say(`  vuepeg: ${oneLine(difference.vuepeg)}\n  Vue:    ${oneLine(difference.vue)}`)
  say()
}

/** @type {(report: Report) => void} */
function printForPeople(report) {
  const { components, counts, switched, tools } = report
  components.forEach(printComponent)
  for (const { description } of tools) say(description)
  if (isSwitchUndone(report)) say('error: The project was switched, but not all tools load vuepeg. Run `vuepeg setup`.')
  else if (!switched) say('`vuepeg setup` switches the project to vuepeg.')
  const parts = [
    `${counts.same} the same`,
    `${counted(counts.onPurpose, 'differs', 'differ')} on purpose`,
    counted(counts.different, 'differs', 'differ'),
    ...(counts.notCompared > 0 ? [`${counts.notCompared} not compared`] : []),
  ]
  say(`\n${counted(components.length, 'component', 'components')}: ${parts.join(', ')}.`)
}

/** @type {(report: Report) => void} */
function printJson(report) {
  const json = JSON.stringify(report, (key, value) => (key === 'description' ? undefined : value))
  // JSON may leave these control characters as they are.
  say(json.replace(/[\x7f-\x9f]/g, (found) => `\\u00${found.charCodeAt(0).toString(16)}`))
}

/** @type {(text: string) => void} Replaces the line of progress, which only a terminal gets. */
function showProgress(text) {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') process.stderr.write(`\r${text}\x1b[K`)
}

module.exports = { FORMATS: new Map([['human', printForPeople], ['json', printJson]]), isSwitchUndone, showProgress }
