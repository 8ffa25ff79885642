// Where Vue's compiler fails on a template, `verify` blames the template. That is fair only if the compiler works.
const { loadComponent } = require('./loader-way.js')
const { programOf } = require('./program.js')

/** Every Vue from 2.6.0 on compiles this. */
const CONTROL = '<template><p :title="a" @click="b"><img src="./c.png"><b v-for="d in e">{{ d }}</b></p></template>'

/** @type {(side: import('./sides').Side, modes: import('./loader-way').Mode[]) => void} Throws what goes wrong. */
function compileControl(side, modes) {
  const { template } = loadComponent(side, 'Control.vue', CONTROL)
  for (const mode of modes) {
    const { code, errors = [] } = template?.compile(template.html, mode) ?? {}
    if (!code || !programOf(code)) throw new Error(errors[0] ?? 'It gives no valid code.')
  }
}

/** @type {(sides: import('./sides').Sides, modes: import('./loader-way').Mode[]) => void} */
function expectWorkingReference({ theirs, folder }, modes) {
  try {
    compileControl(theirs, modes)
  } catch (error) {
    throw new Error(
      `Vue's compiler does not work here, so nothing can be compared: ${/** @type {Error} */ (error).message}\n` +
        `Delete ${folder}, and the next run fetches it again.`,
    )
  }
}

module.exports = { expectWorkingReference }
