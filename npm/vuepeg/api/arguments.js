// Checks arguments. A wrong one is a `TypeError` that names it.

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 * @returns {never}
 */
function reject(name, expected, value) {
  const given = require('util').inspect(value, { depth: 0, maxArrayLength: 4, maxStringLength: 40 })
  throw new TypeError(`vuepeg: \`${name}\` must be ${expected}, not ${given}`)
}

/** @type {(value: unknown, name: string) => string} */
const expectString = (value, name) => (typeof value === 'string' ? value : reject(name, 'a string', value))

/** @type {(value: unknown, name: string) => Record<string, any>} */
const expectObject = (value, name) =>
  Object(value) === value && !Array.isArray(value) ? Object(value) : reject(name, 'an object', value)

/** @type {(value: unknown, name: string) => Record<string, any> | undefined} Any falsy value means none. */
const optionalObject = (value, name) => (value ? expectObject(value, name) : undefined)

/** @type {(value: unknown) => Record<string, any> | undefined} `sources.map(compile)` passes an index for options. */
const optionsArgument = (value) => (typeof value === 'number' ? undefined : optionalObject(value, 'options'))

/** @type {(value: unknown, name: string) => string[]} */
const expectStrings = (value, name) =>
  Array.isArray(value) && value.every((item) => typeof item === 'string')
    ? value
    : reject(name, 'an array of strings', value)

/** @type {(...choices: unknown[]) => (value: unknown, name: string) => unknown} */
const expectOneOf =
  (...choices) =>
  (value, name) =>
    choices.includes(value) ? value : reject(name, choices.map((choice) => JSON.stringify(choice)).join(' or '), value)

module.exports = { expectObject, expectOneOf, expectString, expectStrings, optionalObject, optionsArgument, reject }
