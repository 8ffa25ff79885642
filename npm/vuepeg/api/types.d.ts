// The public API. Names and shapes are those of vue-template-compiler 2.7.

/** Changes elements as they are compiled. docs/hooks.md says what it may change. */
export interface ModuleOptions {
  preTransformNode?(element: ASTElement, options: CompilerOptions): ASTElement | undefined | void
  transformNode?(element: ASTElement, options: CompilerOptions): ASTElement | undefined | void
  postTransformNode?(element: ASTElement, options: CompilerOptions): void
  /** Returns fields for the element's data object, each followed by a comma. */
  genData?(element: ASTElement): string
  staticKeys?: readonly string[]
}

/** Compiles a directive. A true result keeps the directive for run time too. */
export type DirectiveFunction = (element: ASTElement, directive: ASTDirective, warn: (message: string) => void) => unknown

export interface CompilerOptions {
  modules?: readonly (ModuleOptions | false | null | undefined)[]
  directives?: Record<string, DirectiveFunction>
  /** Whether an attribute is bound as a DOM property. `type` is the element's attribute of that name. */
  mustUseProp?: (tag: string, type: string | undefined, name: string) => boolean
  /** Attributes to leave out, such as `data-test`. Their bound forms go too. */
  stripAttributes?: readonly string[]
  whitespace?: 'preserve' | 'condense'
  preserveWhitespace?: boolean
  comments?: boolean
  delimiters?: readonly [string, string]
  /** `false` turns off HTML's implied end tags, as when a `<div>` closes an open `<p>`. */
  expectHTML?: boolean
  /** Only `compileTemplate` makes blocks. Elsewhere `'blocks'` means `'static'`, which is the default. */
  optimize?: boolean | 'none' | 'static' | 'blocks'
  /** In `compileTemplate`: a child skips a render when its props, attributes and slot content are unchanged. */
  skipUnchangedChildren?: boolean
  shouldDecodeNewlines?: boolean
  shouldDecodeNewlinesForHref?: boolean
  /** The bindings of `<script setup>`, as `compileScript` gives them. */
  bindings?: Record<string, string | boolean | undefined>
  /** The attribute of scoped styles, which server code writes into its strings. */
  scopeId?: string
  /** The Vue that will run the code. Each stands for the versions up to it: `2.6.12` for 2.6.7 to 2.6.12. */
  target?: '2.7' | '2.7.3' | '2.6' | '2.6.12' | '2.6.6' | 'any'
  /** Syntax beyond Vue 2's to switch on. */
  syntax?: readonly string[]
  /** Accepts TypeScript in expressions, and leaves it out of the code. */
  removeTypes?: boolean
  /** Gives errors and tips as objects, and AST nodes their `start` and `end`. */
  outputSourceRange?: boolean
}

export interface Diagnostic {
  /** A stable name for this kind of fault. */
  code: string
  msg: string
  /** How to fix it. */
  help: string
  /** UTF-16 offsets into the source. */
  start: number
  end: number
  /** Where it starts, counted from 1. */
  line: number
  column: number
  /** From `check`: the rewrite that the author certainly meant. */
  fix?: Rewrite
  /** From `check`: rewrites that a person has to choose. */
  suggestions?: Rewrite[]
}

/** Puts `text` in place of the source from `start` to `end`. */
export interface Rewrite {
  title: string
  start: number
  end: number
  text: string
}

export type ErrorWithRange = Diagnostic

export interface CompiledResult<ErrorType = string> {
  /** Built when it is first read. */
  ast: ASTElement | undefined
  render: string
  staticRenderFns: string[]
  errors: ErrorType[]
  tips: ErrorType[]
}

/** Whether the native addon or the WebAssembly module does the work. */
export const engine: 'native' | 'wasm'

export function compile(template: string, options: CompilerOptions & { outputSourceRange: true }): CompiledResult<Diagnostic>
export function compile(template: string, options?: CompilerOptions): CompiledResult
export const ssrCompile: typeof compile

export interface FunctionOptions extends CompilerOptions {
  /** Receives errors in place of the console. */
  warn?: (message: string, vm?: any) => void
}

export interface CompiledResultFunctions {
  render: () => any
  staticRenderFns: (() => any)[]
}

export function compileToFunctions(template: string, options?: FunctionOptions, vm?: unknown): CompiledResultFunctions
export const ssrCompileToFunctions: typeof compileToFunctions

/** The attributes that name assets, by tag, or `*` for every tag. A tag that is left out keeps its defaults. */
export type AssetURLOptions = Record<string, string | string[] | false | null | undefined>

export interface SFCTemplateCompileOptions {
  source: string
  filename?: string
  /** Another compiler to generate the code with, in place of vuepeg's own. */
  compiler?: { compile: Function; ssrCompile?: Function }
  compilerOptions?: CompilerOptions
  transformAssetUrls?: AssetURLOptions | boolean
  transformAssetUrlsOptions?: {
    /** Joins relative URLs to this one, in place of requiring them. */
    base?: string
    /** Also requires URLs that don't start with `.`, `~` or `@`. */
    includeAbsolute?: boolean
  }
  /** A template language such as `pug`, whose package is installed. */
  preprocessLang?: string
  preprocessOptions?: object
  /** Only a `typescript` among its `plugins` counts, as `isTS`. */
  transpileOptions?: { plugins?: unknown[] }
  /** Leaves out `render._withStripped`. By default, whether `NODE_ENV` is `production`. */
  isProduction?: boolean
  isFunctional?: boolean
  optimizeSSR?: boolean
  /** Has no effect. */
  prettify?: boolean
  /** Accepts TypeScript in expressions, and leaves it in the code. */
  isTS?: boolean
  /** Rewrites `?.`, `??` and other syntax newer than ES2019, which webpack 4 can't parse. */
  lowerSyntax?: boolean
  bindings?: CompilerOptions['bindings']
}

export interface SourceMap {
  version: 3
  sources: string[]
  sourcesContent: string[]
  names: string[]
  mappings: string
}

export interface SFCTemplateCompileResults {
  /** Built when it is first read. */
  ast: ASTElement | undefined
  /** Declares `render` and `staticRenderFns`. With errors, they are empty. */
  code: string
  /** From `code` to `source`. Built when it is first read. */
  map: SourceMap | undefined
  /** The HTML that was compiled: after preprocessing, if there was any. */
  source: string
  errors: (string | Diagnostic)[]
  tips: (string | Diagnostic)[]
}

export function compileTemplate(options: SFCTemplateCompileOptions): SFCTemplateCompileResults

export interface CheckOptions extends CompilerOptions {
  /** If it ends in `.vue`, the source is a whole component rather than a bare template, and its project is read. */
  filename?: string
  /** Checks the code that `ssrCompile` gives. */
  ssr?: boolean
}

export interface CheckResult {
  errors: Diagnostic[]
  tips: Diagnostic[]
  warnings: Diagnostic[]
  /** Where the code does what the template says, and that of Vue's compiler does not. They call for no action. */
  corrections: Diagnostic[]
}

export function check(source: string, options?: CheckOptions): CheckResult

export interface SFCParserOptions {
  pad?: boolean | 'line' | 'space'
  deindent?: boolean
  outputSourceRange?: boolean
}

export interface SFCBlock {
  type: string
  content: string
  attrs: Record<string, string | boolean>
  start: number
  end: number
  lang?: string
  src?: string
  scoped?: boolean
  module?: string | boolean
  setup?: string | boolean
}

export interface SFCDescriptor {
  source: string
  filename: string
  template: SFCBlock | null
  script: SFCBlock | null
  scriptSetup: SFCBlock | null
  styles: SFCBlock[]
  customBlocks: SFCBlock[]
  cssVars: string[]
  errors: (string | { msg: string; start?: number; end?: number })[]
  shouldForceReload: null
}

export function parseComponent(source: string, options?: SFCParserOptions): SFCDescriptor

export function generateCodeFrame(source: string, start?: number, end?: number): string

export type ASTNode = ASTElement | ASTExpression | ASTText

interface ASTNodeBase {
  static?: boolean
  ssrOptimizability?: 0 | 1 | 2 | 3 | 4
  start?: number
  end?: number
}

export interface ASTText extends ASTNodeBase {
  type: 3
  text: string
  isComment?: boolean
}

export interface ASTExpression extends ASTNodeBase {
  type: 2
  text: string
  expression: string
  tokens: (string | { '@binding': string })[]
}

export interface ASTElement extends ASTNodeBase {
  type: 1
  tag: string
  ns?: string
  parent: ASTElement | undefined
  children: ASTNode[]
  scopedSlots?: Record<string, ASTElement>
  ifConditions?: ASTIfCondition[]

  attrsList: ASTAttribute[]
  attrsMap: Record<string, any>
  rawAttrsMap: Record<string, ASTAttribute>
  attrs?: ASTAttribute[]
  dynamicAttrs?: ASTAttribute[]
  props?: ASTAttribute[]
  directives?: ASTDirective[]
  events?: ASTElementHandlers
  nativeEvents?: ASTElementHandlers
  model?: { value: string; callback: string; expression: string }
  staticClass?: string
  classBinding?: string
  staticStyle?: string
  styleBinding?: string
  key?: string
  ref?: string
  refInFor?: boolean

  if?: string
  elseif?: string
  else?: true
  for?: string
  alias?: string
  iterator1?: string
  iterator2?: string
  once?: true
  pre?: true

  component?: string
  inlineTemplate?: true
  slotName?: string
  slotTarget?: string
  slotTargetDynamic?: boolean
  slotScope?: string

  plain?: boolean
  hasBindings?: boolean
  forbidden?: true
  staticRoot?: boolean
  staticInFor?: boolean
}

export interface ASTAttribute {
  name: string
  value: any
  dynamic?: boolean
  start?: number
  end?: number
}

export interface ASTIfCondition {
  exp: string | undefined
  block: ASTElement
}

export type ASTModifiers = Record<string, boolean>

export interface ASTDirective {
  name: string
  rawName: string
  value: string
  arg?: string | null
  isDynamicArg?: boolean
  modifiers?: ASTModifiers
}

export interface ASTElementHandler {
  value: string
  dynamic?: boolean
  modifiers?: ASTModifiers
}

export type ASTElementHandlers = Record<string, ASTElementHandler | ASTElementHandler[]>
