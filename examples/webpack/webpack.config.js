const path = require('node:path')
const { VueLoaderPlugin } = require('vue-loader')

const compilerOptions = require('./compiler-options.json')

// `--env threads` runs vue-loader in worker processes; `--env server` builds the bundle that render.js uses.
module.exports = ({ threads, server }) => ({
  entry: server ? { server: './src/server.js' } : './src/main.js',
  target: server ? 'node' : 'web',
  output: { path: path.resolve('dist'), publicPath: '/', library: server && { type: 'commonjs2' } },
  externals: server ? { vue: 'commonjs vue' } : {},
  devtool: 'source-map',
  module: {
    rules: [
      {
        test: /\.vue$/,
        use: [...(threads ? ['thread-loader'] : []), { loader: 'vue-loader', options: { compilerOptions } }],
      },
      { test: /\.pug$/, loader: 'pug-plain-loader' },
      { test: /\.css$/, use: ['vue-style-loader', { loader: 'css-loader', options: { esModule: false } }] },
      { test: /\.svg$/, type: 'asset/resource' },
    ],
  },
  plugins: [new VueLoaderPlugin()],
})
