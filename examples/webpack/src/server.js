import Vue from 'vue'
import App from './App.vue'

export const createApp = () => new Vue({ render: (h) => h(App) })
