import fs from 'node:fs'
import { pluginVue2 } from '@rsbuild/plugin-vue2'

const compilerOptions = JSON.parse(fs.readFileSync('compiler-options.json', 'utf8'))

export default {
  source: { entry: { index: './src/main.js' } },
  html: { mountId: 'app', title: 'Corner shop' },
  output: { sourceMap: { js: process.env.NODE_ENV === 'production' ? 'source-map' : 'cheap-module-source-map' } },
  plugins: [pluginVue2({ vueLoaderOptions: { compilerOptions } })],
  tools: { rspack: { module: { rules: [{ test: /\.pug$/, loader: 'pug-plain-loader' }] } } },
}
