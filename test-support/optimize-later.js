// A preload for runs that nobody times. V8 optimizes code on a spare core, and a short build ends before that pays off.
// The tests have no spare core, so this leaves it to code that runs for much longer. It spares a webpack build a third
// of its processor time. Later versions of Node don't have the flag.
if (parseInt(process.versions.node) === 20) require('v8').setFlagsFromString('--interrupt-budget=2000000')
