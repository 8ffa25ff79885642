const { it } = require('node:test')
const { installsInBetween } = require('./support/between')
const { useManagers } = require('./support/managers')

const managers = useManagers()

for (const name of ['npm', 'npm 8', 'pnpm 10', 'pnpm 12', 'Yarn 1', 'Yarn 4']) {
  it(`${name}, with other installs in between`, (t) => installsInBetween(t, managers(name)))
}
