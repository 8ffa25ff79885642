import vue from '@vitejs/plugin-vue2'
import compilerOptions from './compiler-options.json'

export default {
  plugins: [vue({ template: { compilerOptions } })],
}
