/** @returns {string | undefined} */
function installedVersion() {
  try {
    return require('vue/package.json').version
  } catch {
    // Tools that only analyse templates are used without Vue.
    return undefined
  }
}

/** @returns {'2.7' | '2.6' | '2.6.12'} The `target` option that suits the project's Vue. */
function installedTarget() {
  const version = installedVersion() ?? '2.7.0'
  const [major, minor, patch] = version.split('.').map((part) => parseInt(part))
  if (major !== 2 || minor >= 7) return '2.7'
  if (minor < 6) process.emitWarning(`vuepeg compiles for Vue 2.6 and 2.7. Its code may not run on Vue ${version}.`)
  return minor === 6 && patch > 12 ? '2.6' : '2.6.12'
}

module.exports = { installedTarget }
