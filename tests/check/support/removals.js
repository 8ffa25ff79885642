// Takes one declaration out of a component, as a careless edit would. Babel and the reference find them, not vuepeg.
const { parse } = require('@babel/parser')
const { compileTemplate } = require('@vue/compiler-sfc')
const { parseComponent } = require('vue-template-compiler')

const keyOf = (node) => node.key?.name ?? node.key?.value ?? node.value
const camelize = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase())

function optionsIn(script) {
  const { body } = parse(script, { sourceType: 'module', plugins: ['typescript', 'jsx', 'decorators'] }).program
  const exported = body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration
  return (exported?.arguments?.[0] ?? exported)?.properties ?? []
}

function membersOf(option) {
  const value = option.value ?? option
  const returned = value.body?.body?.find?.((node) => node.type === 'ReturnStatement')?.argument ?? value.body ?? value
  return (returned.properties ?? returned.elements ?? []).filter((node) => typeof keyOf(node) === 'string')
}

/** For each prop, method and data field that the template reads: its kind, its name, and the file without it. */
function removals({ source, template }) {
  const { script } = parseComponent(source)
  if (!script || script.src || template === undefined) return []
  const { code } = compileTemplate({ source: template, filename: 'a.vue', prettify: false })
  const read = new Set(Array.from(code.matchAll(/\b_vm\.([a-z][\w$]*)(?![\w$]| ?=[^=])/gi), ([, name]) => name))
  const options = optionsIn(source.slice(script.start, script.end))
  return options
    .filter((option) => ['props', 'methods', 'data'].includes(keyOf(option)))
    .flatMap((option) => membersOf(option).map((member) => ({ kind: keyOf(option), member })))
    .map(({ kind, member }) => {
      const [before, after] = [source.slice(0, script.start + member.start), source.slice(script.start + member.end)]
      return { kind, name: camelize(keyOf(member)), without: before + after.replace(/^\s*,/, '') }
    })
    .filter(({ name }) => read.has(name))
}

module.exports = { removals }
