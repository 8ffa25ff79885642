import path from 'node:path'
import vue from '@pedrolamas/plugin-vue2'
import { VuetifyResolver } from 'unplugin-vue-components/resolvers'
import Components from 'unplugin-vue-components/vite'

export default {
  resolve: { alias: [{ find: /.*\.s[ac]ss$/, replacement: path.resolve('src/no-styles.js') }] },
  // Vite would find this import only once a page asks for it, and would then reload that page.
  optimizeDeps: { include: ['vuetify/lib'] },
  plugins: [vue(), Components({ dts: false, resolvers: [VuetifyResolver()] })],
}
