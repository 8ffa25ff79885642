// `compileToFunctions` and `ssrCompileToFunctions`.
const { reject } = require('./arguments.js')
const { generateCodeFrame } = require('./code-frame.js')
const { copyOptions } = require('./compiler-options.js')

/** @param {string} message */
const warnOnConsole = (message) => console.error(`[Vue warn]: ${message}`)

/**
 * @param {typeof import('./types').compile} compile
 * @param {string} template
 * @param {unknown} given The options.
 * @param {unknown} vm Handed on to `options.warn`.
 * @returns {import('./types').CompiledResultFunctions}
 */
function toFunctions(compile, template, given, vm) {
  const options = copyOptions(given)
  const warn = options?.warn || warnOnConsole
  if (typeof warn !== 'function') reject('options.warn', 'a function', warn)
  /** @type {import('./types').CompiledResult<any>} */
  const { render, staticRenderFns, errors, tips } = compile(template, options)

  if (options?.outputSourceRange) {
    for (const { msg, start, end } of errors) {
      warn(`Error compiling template:\n\n${msg}\n\n${generateCodeFrame(template, start, end)}`, vm)
    }
  } else if (errors.length > 0) {
    warn(`Error compiling template:\n\n${template}\n\n${errors.map((error) => `- ${error}\n`).join('')}`, vm)
  }
  for (const tip of tips) console.warn(`[Vue tip]: ${tip.msg ?? tip}`)

  /** @type {(code: string) => any} */
  const toFunction = (code) => {
    try {
      return new Function(code)
    } catch (error) {
      if (errors.length === 0) warn(`Failed to generate render function:\n\n${error} in\n\n${code}\n`, vm)
      return () => {}
    }
  }
  return { render: toFunction(render), staticRenderFns: staticRenderFns.map(toFunction) }
}

module.exports = { toFunctions }
