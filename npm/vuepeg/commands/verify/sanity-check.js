// Where Vue's compiler fails on a template, `verify` blames the template. That is fair only if the compiler works.
const { loadComponent } = require('./load-component.js')
const { programOf } = require('./program.js')

/** Every Vue from 2.6.0 on compiles this. */
const SAMPLE = '<template><p :title="a" @click="b"><img src="./c.png"><b v-for="d in e">{{ d }}</b></p></template>'

/** @type {(sides: import('./sides').Sides, modes: import('./load-component').Mode[]) => void} */
function expectWorkingReference({ theirs, folder }, modes) {
  try {
    const { template } = loadComponent(theirs, 'Sample.vue', SAMPLE)
    for (const mode of modes) {
      const { code, errors = [] } = template?.compile(template.html, mode) ?? {}
      if (!code || !programOf(code)) throw new Error(errors[0] ?? 'It gives no valid code.')
    }
  } catch (error) {
    throw new Error(
      `Vue's compiler does not work here, so nothing can be compared: ${error.message}\n` +
        `Delete ${folder}, and the next run fetches it again.`,
    )
  }
}

module.exports = { expectWorkingReference }
