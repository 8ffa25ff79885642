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
  parent?: VNode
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
  /** It was made by the `watch` option or by `$watch`. */
  user: boolean
  value: any
  get(): any
}

export interface Instance {
  $options: {
    render: Function
    beforeUpdate?: Function[]
    updated?: Function[]
    vuepegOptimize?: boolean
    _propKeys?: string[]
    props: Record<string, { default?: unknown }>
    propsData: Record<string, any>
    /** Ours: the props that have a default. */
    _defaulted?: string[]
    _parentVnode?: VNode
    _renderChildren?: VNode[]
  }
  $parent: Instance | undefined
  $vnode: VNode
  _self: Instance
  _renderProxy: Instance
  _vnode: VNode
  _props: Record<string, any>
  _events: Record<string, Function[] | null>
  _hasHookEvent: boolean
  _watcher: Watcher
  /** Vue 2.6 has the first, and 2.7 the second. */
  _watchers?: any[]
  _scope: { effects: any[] }
  _isDestroyed: boolean
  _c(tag: string, data?: any, children?: any): VNode
  __patch__(old: VNode, fresh: VNode): void
  /** Ours: repeated keys have upset one of its patches. */
  _derailed?: boolean
  /** Ours. */
  _tracker?: Tracker
}

// The runtime's own records.

/** An attribute or a property that every patch sets. */
export interface Reset {
  vnode: VNode
  name: string
  isProperty: boolean
  /** What a patch leaves there. */
  expected: string | null | undefined
}

/** A property of a component that is not reactive. */
export interface Field {
  name: string
  value: any
}

export interface Literal {
  value: object
  leaves: any[]
}

/** A watcher that is followed. */
export interface Job {
  tracker: Tracker
  watcher: Watcher
  isRender: boolean
  /** Vue's own two methods. */
  update: Function
  run(): void
  /** Why it is in the queue, if it is. */
  reason: number | undefined
  /** The child in whose skip it last had a part. */
  skipped: Tracker | undefined
  /** The number of the last plan that it was added to. */
  plannedIn: number
}

/** A component that is followed. */
export interface Tracker {
  vm: Instance
  render: Job
  /** That of the component whose tree holds this one. */
  outer: Tracker | undefined
  /** Those of the components in its tree, until it renders. */
  inner: Tracker[] | undefined
  /** All inside it are followed, and none has rendered since. */
  isFollowed: boolean
  allWatchers: any[]
  /** The newest of them that is followed. */
  lastWatcher: unknown
  /** What was woken when it was last handed the same as before, unless it has been disturbed since. */
  routine: Job[] | undefined
  /** As it was when the routine was recorded. */
  bodyStyle: string | null | undefined
  /** How many updates in a row have brought the same as the last, and yet were not skipped. */
  misses: number
  /** That of its last render, if that was idle. */
  survey: Survey | undefined
  /** Its routine and all that follows from it, until something in it renders. */
  plan: Job[] | undefined
  /** It is there until the last job of the plan has had its turn. */
  skip: Skip | undefined
}

export interface Skip {
  plan: Job[]
  /** The id of the last watcher that has had its turn. */
  reached: number
  /** Hands the child its new vnodes after all. */
  takeBack(): void
  finish(): void
}

/** What an idle render does, besides making vnodes. */
export interface Survey {
  woken: Job[]
  fields: Field[]
  /** Those that it gave to components. The next render would replace one that has been changed. */
  literals: Literal[]
  resets: Reset[]
  /** The `update` and `componentUpdated` hooks of the directives in its tree, in order. */
  directiveCalls: (() => void)[]
}
