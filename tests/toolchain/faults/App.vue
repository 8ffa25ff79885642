<template>
  <main id="app">
    <button class="count" @click="count++">Clicked {{ count }}</button>
    <component :is="part" v-for="(part, name) in parts" :key="name + fault" :fault="fault" :order="order" />
  </main>
</template>

<script>
import Vue from 'vue'
import parts from './faults/parts.js'

export default {
  data: () => ({ count: 0, fault: '', order: {} }),
  computed: { parts: () => parts },
  mounted() {
    Vue.config.errorHandler = (error) => (window.stack = error.stack)
    // Gives the stack of what is thrown as the faulty part renders, or as its button is clicked.
    window.provoke = (fault) => {
      window.stack = undefined
      this.fault = fault
      return this.$nextTick().then(() => {
        document.querySelectorAll('button.fault').forEach((button) => button.click())
        return window.stack
      })
    }
  },
}
</script>
