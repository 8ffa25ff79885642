// Finds where a project's own scripts name a package.
const fs = require('fs')
const path = require('path')
const { globSync } = require('tinyglobby')
const { tokensOf } = require('../../source-maps/tokens.js')
const { LOCK_FILES } = require('../../workspace/packages.js')

const NOT_OWN = ['**/{node_modules,dist,.git,.yarn,.nuxt}/**', '.pnp.*']

/** @type {(root: string) => string[]} A folder with a lock file of its own is another project. */
function scriptsIn(root) {
  const patterns = ['**/*.{js,cjs,mjs,jsx,ts,cts,mts,tsx}', `*/**/{${[...LOCK_FILES.keys()].join()}}`]
  const found = globSync(patterns, { cwd: root, dot: true, ignore: NOT_OWN, followSymbolicLinks: false }).sort()
  const others = found.filter((file) => LOCK_FILES.has(path.basename(file))).map((file) => `${path.dirname(file)}/`)
  return found.filter((file) => !others.some((other) => file.startsWith(other))).map((file) => path.join(root, file))
}

/** @type {(root: string, requests: string[]) => { file: string, line: number }[]} Not in comments. */
const findMentions = (root, requests) =>
  scriptsIn(root).flatMap((file) => {
    const text = fs.readFileSync(file, 'utf8')
    if (!requests.some((request) => text.includes(request))) return []
    return tokensOf(text).flatMap(({ value, start }) => {
      const isMention = requests.some((it) => RegExp(`^['"\`]${it}(['"\`/]|\\.js)`).test(value))
      return isMention ? { file, line: text.slice(0, start).split('\n').length } : []
    })
  })

module.exports = { findMentions }
