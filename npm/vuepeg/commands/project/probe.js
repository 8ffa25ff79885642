// Prints the installed packages as JSON. It runs in a process of its own, which has nothing cached from before an
// install, and has Yarn's map of the packages where there is no node_modules. It is piped in, so it can't require ours.
const fs = require('fs')
const Module = /** @type {any} */ (require('module'))
const path = require('path')

/** @type {{ packages: string[], watched: string[] }} */
const { packages, watched } = JSON.parse(process.argv[2])

/** @type {(name: string, from: string) => string | undefined} `exports` would bar `require.resolve`. */
function locate(name, from) {
  try {
    const map = process.versions.pnp && Module.findPnpApi(path.join(packages[0], 'package.json'))
    /** @type {string[]} */
    const places = map
      ? [map.resolveToUnqualified(name, from + path.sep, { considerBuiltins: false })]
      : Module._nodeModulePaths(from).map((/** @type {string} */ folder) => path.join(folder, name))
    const found = places.find((folder) => fs.existsSync(path.join(folder, 'package.json')))
    return found && path.resolve(fs.realpathSync(found))
  } catch {
    return undefined
  }
}

/** @type {(names: string[], from: string) => Record<string, string>} */
const locateAll = (names, from) =>
  Object.fromEntries(names.map((name) => [name, locate(name, from)]).filter(([, folder]) => folder))

/** @type {(folder: string) => string | undefined} */
function faultOf(folder) {
  try {
    const { compile, compileTemplate } = require(folder)
    const [source, compilerOptions] = ['<p>{{ a }}</p>', { target: '2.7' }]
    const { errors } = compile ? compile(source, compilerOptions) : compileTemplate({ source, compilerOptions })
    return errors[0]
  } catch (error) {
    return error.message.split('\n')[0]
  }
}

/** @type {(folder: string) => import('./installed').Installed} */
function describe(folder) {
  const manifest = require(path.join(folder, 'package.json'))
  const { name = '', version = '', peerDependencies: peers = {} } = manifest
  const isOurs = packages.includes(folder)
  const needed = { ...manifest.dependencies, ...manifest.optionalDependencies, ...(!isOurs && peers) }
  const devOnly = Object.keys(isOurs ? { ...peers, ...manifest.devDependencies } : {}).filter((it) => !(it in needed))
  return {
    folder,
    name,
    version,
    dependencies: locateAll([...Object.keys(needed), ...devOnly], folder),
    devOnly,
    finds: locateAll(watched, folder),
    fault: /^@vuepeg\/.*compiler/.test(name) ? faultOf(folder) : undefined,
  }
}

const folders = new Set(packages)
const installed = []
for (const folder of folders) {
  const found = describe(folder)
  installed.push(found)
  for (const next of [...Object.values(found.dependencies), ...Object.values(found.finds)]) folders.add(next)
}
// On a line of its own, whatever a package has printed.
console.log(`\n${JSON.stringify(installed)}`)
