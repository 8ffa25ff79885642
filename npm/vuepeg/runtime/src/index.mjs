// What generated code imports as `vuepeg/runtime`. It runs wherever Vue 2 does, so these files stick to ES5.
import { block, patched, settle } from './blocks.mjs'
import { child, handler } from './children.mjs'

export default { block: block, settle: settle, child: child, handler: handler, patched: patched }
