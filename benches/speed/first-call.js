// Prints the milliseconds it takes to load a package and compile one template.
const [file, source] = process.argv.slice(2)
const start = process.hrtime.bigint()
const { errors } = require(file).compileTemplate({ source, filename: 'a.vue', prettify: false })
const elapsed = process.hrtime.bigint() - start
if (errors.length > 0) throw new Error(errors.join('\n'))
console.log(String(Number(elapsed) / 1e6))
