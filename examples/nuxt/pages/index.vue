<template>
  <div>
    <app />
    <!-- Not imported: @nuxt/components finds this tag with a compiler hook. -->
    <shop-panel title="Notices">Closed on Sundays.</shop-panel>
  </div>
</template>

<script>
import App from '../src/App.vue'

export default { components: { App } }
</script>
