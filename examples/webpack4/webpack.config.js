const { VueLoaderPlugin } = require('vue-loader')

const compilerOptions = require('./compiler-options.json')

module.exports = {
  entry: './src/main.js',
  output: { publicPath: '/' },
  module: {
    rules: [
      { test: /\.vue$/, loader: 'vue-loader', options: { compilerOptions } },
      { test: /\.pug$/, loader: 'pug-plain-loader' },
      { test: /\.css$/, use: ['vue-style-loader', 'css-loader'] },
      { test: /\.svg$/, loader: 'file-loader', options: { esModule: false } },
    ],
  },
  plugins: [new VueLoaderPlugin()],
}
