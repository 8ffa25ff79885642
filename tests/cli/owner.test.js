// A file that the command rewrites keeps its owner and its group, as far as the user may.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { describe, it } = require('node:test')
const { scratch, vuepeg } = require('../support/command')

const WRONG = '<template><p><b v-for="a in b" :key="a">{{ this.c }}</b></p></template>'
const OLD = 'old '.repeat(10_000)
const [OWNER, GROUP] = [1234, 5678]
const COLLEAGUE = { uid: 4321, gid: GROUP }

/** Each command, and the file that it rewrites. */
const REWRITES = [
  [['check', 'A.vue', '--fix'], 'A.vue'],
  [['compile', 'A.vue', '--out-dir', '.'], 'A.render.js'],
  [['explain', 'A.vue', '--html', 'A.html'], 'A.html'],
]

/** Runs the command as `user` in a folder that anyone may write to. Gives what has become of the file. */
function rewrite(t, [args, name], mode, user) {
  const cwd = scratch(t)
  const file = path.join(cwd, name)
  fs.chmodSync(cwd, 0o777)
  fs.writeFileSync(file, OLD)
  fs.writeFileSync(path.join(cwd, 'A.vue'), WRONG)
  fs.chownSync(file, OWNER, GROUP)
  fs.chmodSync(file, mode)
  const [names, before] = [fs.readdirSync(cwd), fs.readFileSync(file, 'utf8')]
  const { status } = vuepeg(args, { cwd, ...user })
  const after = fs.statSync(file)
  assert.deepEqual([after.uid, after.gid, after.mode & 0o7777], [user?.uid ?? OWNER, GROUP, mode])
  assert.deepEqual(fs.readdirSync(cwd), names)
  const text = fs.readFileSync(file, 'utf8')
  return { status, text, isChanged: text !== before }
}

describe('the owner stays', { skip: process.getuid?.() !== 0 && 'only root can give a file away' }, () => {
  const skip = vuepeg(['--version'], COLLEAGUE).status !== 0 && 'other users have no access to this checkout'
  for (const command of REWRITES) {
    it(`when root runs ${command[0].join(' ')}`, (t) => {
      const { status, isChanged } = rewrite(t, command, 0o2750)
      assert.deepEqual([status, isChanged], [0, true])
    })

    it(`when a member of the group runs ${command[0].join(' ')}`, { skip }, (t) => {
      assert.deepEqual(rewrite(t, command, 0o664, COLLEAGUE), rewrite(t, command, 0o664))
    })
  }
})
