const path = require('node:path')
const { VueLoaderPlugin } = require('vue-loader')

/** What each framework's own configuration gives vue-loader. */
const OPTIONS = {
  // @nativescript/webpack
  nativescript: () => ({ compiler: require('nativescript-vue-template-compiler') }),
  // @tarojs/plugin-framework-vue2, for mini programs
  taro: () => ({ compilerOptions: { whitespace: 'condense', mustUseProp: () => false } }),
}

module.exports = ({ entry, framework, threads }) => ({
  mode: 'development',
  devtool: false,
  entry: `./src/${entry}`,
  output: { path: path.resolve('dist'), library: { type: 'commonjs2' } },
  cache: threads ? { type: 'filesystem' } : false,
  module: {
    rules: [
      {
        test: /\.vue$/,
        use: [...(threads ? ['thread-loader'] : []), { loader: 'vue-loader', options: OPTIONS[framework]?.() ?? {} }],
      },
    ],
  },
  plugins: [new VueLoaderPlugin()],
})
