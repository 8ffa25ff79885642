// The parts of Vue 2's internals that the runtime relies on. They are the same in 2.6 and 2.7.

export interface VNode {
  tag?: string
  key?: any
  text?: string
  ns?: string
  elm?: any
  data?: any
  children?: any
  context?: Instance
  isComment: boolean
  isStatic?: boolean
  isAsyncPlaceholder?: boolean
  asyncFactory?: Function
  asyncMeta?: any
  fnOptions?: object
  componentOptions?: any
  componentInstance?: any
}

export interface Watcher {
  id: number
  before(): void
  get(): void
  run(): void
  update(): void
}

export interface Instance {
  $options: { render: Function; propsData?: object; _renderChildren?: VNode[]; vuepegOptimize?: boolean }
  $slots: object
  $vnode: VNode
  $forceUpdate(): void
  _self: Instance
  _renderProxy: Instance
  _vnode: VNode
  _props?: Record<string, any>
  _watcher: Watcher
  _isDestroyed: boolean
  _c(tag: string, children: VNode[]): VNode
  /** Ours: repeated keys have upset one of its patches. */
  _derailed?: boolean
  /** Ours. */
  /** Vue 2.6 has the first, and 2.7 the second. */
  _watchers?: any[]
  _scope: { effects: any[] }
  _tracker?: Tracker
}

// The runtime's own records.

export interface Tracker {
  vm: Instance
  /** That of the component whose tree holds this one. */
  outer: Tracker | undefined
  survey: Survey | undefined
  /** Undoes a skip. It is there until the queue is empty. */
  takeBack: (() => void) | undefined
  /** The newest of its watchers when they were last guarded. */
  lastWatcher: unknown
  /** The names and values that Vue last set its props to, unless one has changed since. */
  givenProps: any[] | undefined
  /** The round of the queue in which it last rendered. */
  round: number
  /** It has been given vnodes that it has not rendered yet. */
  hasNewVNodes: boolean
  /** It has to render when it is next given vnodes. */
  isDisturbed: boolean
  /** Its last render is known to have left the vnodes that it was given as they were. */
  keptContent: boolean
}

/** What a component's own tree holds. */
export interface Survey {
  inner: Tracker[]
  /** Elements that every patch resets. */
  controls: VNode[]
  /** Vnodes with a directive that every patch calls. */
  directed: VNode[]
  /** All of its slot content that is on the page is in that tree. */
  isComplete: boolean
  /** One of `inner` is new, and may have rendered unseen. */
  hasNewcomer: boolean
}
