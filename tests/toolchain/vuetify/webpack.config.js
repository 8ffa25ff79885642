const path = require('node:path')
const { VuetifyResolver } = require('unplugin-vue-components/resolvers')
const Components = require('unplugin-vue-components/webpack')
const { VueLoaderPlugin } = require('vue-loader')
const { VuetifyLoaderPlugin } = require('vuetify-loader')
const { NormalModuleReplacementPlugin } = require('webpack')

// `--env unplugin` imports the components with unplugin-vue-components, and not with vuetify-loader.
module.exports = ({ unplugin }) => ({
  entry: './src/main.js',
  output: { path: path.resolve('dist'), publicPath: '/' },
  devtool: 'source-map',
  module: {
    rules: [
      { test: /\.vue$/, loader: 'vue-loader' },
      { test: /\.pug$/, loader: 'pug-plain-loader' },
      { test: /\.css$/, use: ['vue-style-loader', { loader: 'css-loader', options: { esModule: false } }] },
      { test: /\.svg$/, type: 'asset/resource' },
    ],
  },
  plugins: [
    new VueLoaderPlugin(),
    unplugin ? Components({ dts: false, resolvers: [VuetifyResolver()] }) : new VuetifyLoaderPlugin(),
    new NormalModuleReplacementPlugin(/\.s[ac]ss$/, path.resolve('src/no-styles.js')),
  ],
})
