const js = require('@eslint/js')
const stylistic = require('@stylistic/eslint-plugin')
const globals = require('globals')

module.exports = [
  { ignores: ['**/target/', '**/dist/', '**/.cache/', '**/.nuxt/', 'npm/vuepeg/{runtime/index.*,wasm/}'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { '@stylistic': stylistic },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-var': 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
      '@stylistic/max-len': ['error', { code: 120, ignoreUrls: true }],
      '@stylistic/quotes': ['error', 'single', { avoidEscape: true, allowTemplateLiterals: 'always' }],
      '@stylistic/semi': ['error', 'never'],
    },
  },
  { files: ['**/*.cjs', 'npm/**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  // The packages run on Node 14, and in jest 24, which can't resolve `node:` names.
  {
    files: ['npm/**/*.js', 'scripts/build/*.js'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'AssignmentExpression[operator=/^(\\?\\?|\\|\\||&&)=$/]', message: 'Node 14 lacks this operator.' },
        { selector: 'CallExpression[callee.name=require] > Literal[value=/^node:/]', message: 'Leave out `node:`.' },
      ],
    },
  },
  // These run wherever Vue 2 does, and that includes engines that know only ES5.
  { files: ['npm/vuepeg/runtime/src/*.mjs', 'crates/codegen/src/server/*.js'], rules: { 'no-var': 'off' } },
  // These hold code that runs in a page.
  {
    files: ['{benches,examples,playground/src,test-support,tests}/**', 'npm/vuepeg/plugins/vite/overlay.mjs'],
    languageOptions: { globals: globals.browser },
  },
]
