// Preloaded, this puts the fault that $FAULT names into vuepeg or into Vue's compiler, for `verify` to find.
const Module = require('node:module')
const standIns = require('../../../npm/vuepeg/stand-ins')

const { compileTemplate, parseComponent } = standIns
const withOptions = (change) => ({ compileTemplate: (options, ...rest) => compileTemplate(change(options), ...rest) })

const FAULTS = {
  // It is hidden, so a copy loses it.
  'lost __isScriptSetup': withOptions((options) => ({ ...options, bindings: { ...options.bindings } })),
  'no asset URLs': withOptions((options) => ({ ...options, transformAssetUrls: false })),
  'never functional': withOptions((options) => ({ ...options, isFunctional: false })),
  'no server code': withOptions((options) => ({ ...options, optimizeSSR: false })),
  'never condensed': withOptions((options) => ({ ...options, compilerOptions: { whitespace: 'preserve' } })),
  'wrong marker': withOptions((options) => ({ ...options, source: options.source.replace('marker', 'wrong') })),
  'lost style': { parseComponent: (...given) => ({ ...parseComponent(...given), styles: [] }) },
}

Object.assign(standIns, FAULTS[process.env.FAULT])

function fail(error) {
  throw error
}

/** Each takes the place of Vue's `compileTemplate`. */
const FAULTS_OF_VUE = {
  'Vue always crashes': () => fail(new TypeError('compile is not a function')),
  'Vue always sees a syntax error': () => fail(new SyntaxError('Unexpected token')),
  'Vue never gives a program': () => ({ code: 'var render = (', errors: [] }),
  'Vue crashes on the marker': (options, compile) =>
    options.source.includes('marker') ? fail(new Error("Cannot find module 'he'")) : compile(options),
}

const faultOfVue = FAULTS_OF_VUE[process.env.FAULT]
const { require: load } = Module.prototype
Module.prototype.require = function (request) {
  const loaded = load.call(this, request)
  if (!faultOfVue || !['@vue/compiler-sfc', '@vue/component-compiler-utils'].includes(request)) return loaded
  return { ...loaded, compileTemplate: (options) => faultOfVue(options, loaded.compileTemplate) }
}
