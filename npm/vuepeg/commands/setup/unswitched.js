// A project's manifests as they would be without the switch.
const semver = require('semver')
const { COMPILER, REPLACED, SFC, UTILS, asksForStandIn } = require('../../workspace/compilers.js')
const { manifestIn } = require('../../workspace/files.js')
const { Draft } = require('./draft.js')
const { removeGuard } = require('./guard-script.js')
const { findMentions } = require('./mentions.js')
const { allOverrides } = require('./overrides.js')

/** @typedef {import('./open-project').Project} Project */

/** @type {(draft: Draft, project: Project, folder: string, name: string) => string | undefined} */
function guessSpec(draft, { root, vueOf }, folder, name) {
  const version = vueOf(folder)
  const [{ spec = version ?? '2' } = {}] = draft.declarations(folder, 'vue')
  // With the same range as Vue, an update moves both.
  const specOfVue = !version || semver.satisfies(version, spec) ? spec : version
  if (name === COMPILER) return specOfVue
  if (findMentions(root, [name]).length === 0) return undefined
  return { [SFC]: version?.startsWith('2.7.') ? specOfVue : '~2.7.16', [UTILS]: '^3.3.0' }[name]
}

/**
 * The record tells what was there before. Whatever asks for a stand-in even so, as when the record is lost, gets a
 * version that suits the project's Vue.
 * @type {(project: Project) => Draft}
 */
function unswitchedDraft(project) {
  const { root, packages, record } = project
  const draft = new Draft(record)
  // npm's `$name` means the root's own spec for that name.
  const specOf = (/** @type {string} */ value) => (value[0] === '$' ? draft.declarations(root, value.slice(1)) : value)
  for (const { file, keys, value } of allOverrides(draft, packages)) {
    if (asksForStandIn(specOf(value))) draft.remove(file, keys)
  }
  for (const [folder, name] of packages.flatMap((it) => REPLACED.map((replaced) => [it, replaced]))) {
    for (const { section } of draft.declarations(folder, name).filter(asksForStandIn)) {
      const spec = guessSpec(draft, project, folder, name)
      if (spec) draft.set(manifestIn(folder), [section, name], spec)
      else draft.remove(manifestIn(folder), [section, name])
    }
  }
  removeGuard(draft, root)
  draft.settle()
  return draft
}

module.exports = { unswitchedDraft }
