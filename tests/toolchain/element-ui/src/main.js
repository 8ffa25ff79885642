import Element from 'element-ui/src/index.js'
import locale from 'element-ui/src/locale/lang/en.js'
import Vue from 'vue'
import Gallery from './Gallery.vue'

Vue.use(Element, { locale })
new Vue({ render: (h) => h(Gallery) }).$mount('#app')
