const path = require('node:path')
const { VueLoaderPlugin } = require('vue-loader')

const compilerOptions = require('./compiler-options.json')

// The library's sources call one another `element-ui/src/…` and `element-ui/packages/…`, so none of its `lib` is used.
module.exports = {
  entry: './src/main.js',
  devtool: false,
  performance: false,
  resolve: { extensions: ['.js', '.vue', '.json'] },
  module: {
    rules: [
      {
        test: /\.vue$/,
        loader: 'vue-loader',
        options: { compilerOptions: { preserveWhitespace: false, ...compilerOptions } },
      },
      {
        test: /\.js$/,
        include: path.dirname(require.resolve('element-ui/package.json')),
        loader: 'babel-loader',
        options: { presets: [require.resolve('@vue/babel-preset-jsx')] },
      },
      { test: /\.css$/, loader: 'css-loader' },
    ],
  },
  plugins: [new VueLoaderPlugin()],
}
