const fs = require('fs')

/** @typedef {{ uid: number, gid: number }} Owner */

/** @type {(file: fs.PathLike, owner: Owner) => void} As far as the user may. */
function giveTo(file, { uid, gid }) {
  try {
    fs.chownSync(file, -1, gid)
    fs.chownSync(file, uid, -1)
  } catch {
    // Only root can give a file away, but a member of its group can keep that.
  }
}

module.exports = { giveTo }
