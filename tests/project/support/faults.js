// Preloaded, this puts the fault that $FAULT names into vuepeg, for `verify` to find.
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
