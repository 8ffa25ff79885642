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
  componentOptions?: { propsData?: object; listeners?: object; children?: VNode[] }
  componentInstance?: any
}

export interface Instance {
  $options: { render: Function }
  _self: Instance
  _renderProxy: Instance
  _vnode?: VNode
  /** Ours: repeated keys have upset one of its patches. */
  _derailed?: boolean
  _c(tag: string, children: VNode[]): VNode
}
