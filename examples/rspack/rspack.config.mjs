import fs from 'node:fs'
import { HtmlRspackPlugin } from '@rspack/core'
import { VueLoaderPlugin } from 'vue-loader'

const compilerOptions = JSON.parse(fs.readFileSync('compiler-options.json', 'utf8'))
const page = '<!doctype html><meta charset="utf-8"><title>Corner shop</title><div id="app"></div>'

export default {
  entry: './src/main.js',
  output: { publicPath: '/' },
  devtool: 'source-map',
  module: {
    rules: [
      { test: /\.vue$/, loader: 'vue-loader', options: { compilerOptions } },
      { test: /\.pug$/, loader: 'pug-plain-loader' },
      { test: /\.css$/, use: ['vue-style-loader', { loader: 'css-loader', options: { esModule: false } }] },
      { test: /\.svg$/, type: 'asset/resource' },
    ],
  },
  plugins: [new HtmlRspackPlugin({ templateContent: page }), new VueLoaderPlugin()],
}
