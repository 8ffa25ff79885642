// Finds a project's components, and the package that each belongs to.
const fs = require('fs')
const path = require('path')
const { contains } = require('../../workspace/files.js')
const { attempt } = require('./programs.js')

/** @typedef {import('./tools').App} App */

/** @type {(paths: string[]) => string[]} `check` lists them, so that every command walks a folder in the same way. */
function findComponents(paths) {
  for (const given of paths) {
    if (!fs.existsSync(given)) throw new Error(`There is no file or folder ${given}.`)
    if (!/\.vue$/i.test(given) && !fs.statSync(given).isDirectory()) throw new Error(`${given} is no .vue file.`)
  }
  const check = [process.execPath, path.join(__dirname, '../../cli.js'), 'check', '--format', 'json', '--', ...paths]
  const { stdout, stderr } = attempt(check, { cwd: process.cwd() })
  const files = stdout.split('\n').filter(Boolean).map((line) => path.resolve(JSON.parse(line).file))
  if (files.length > 0) return [...new Set(files)]
  throw new Error(stderr.replace(/^error: /, '').trim() || `There are no .vue files in ${paths.join(', ')}.`)
}

/**
 * Nothing, for a component of a package on Vue 3. One that is in no package with a Vue, such as a library's, is taken
 * for that of the package in the working directory, or else of the first.
 * @type {(file: string, apps: App[], installation: import('./installed').Installation) => App | undefined}
 */
function appOf(file, apps, installation) {
  const nearestFirst = [...installation.own].sort((a, b) => b.folder.length - a.folder.length)
  for (const place of [file, process.cwd()]) {
    const own = nearestFirst.find(({ folder }) => contains(folder, place))
    const app = apps.find((it) => it.own === own)
    if (app) return app
    if (place === file && own && 'vue' in own.dependencies) return undefined
  }
  return apps[0]
}

module.exports = { appOf, findComponents }
