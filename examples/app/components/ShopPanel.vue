<template>
  <section :class="['panel', { closed: !open }]">
    <h2 @click="open = !open"><slot name="title">{{ title }}</slot></h2>
    <div v-show="open"><slot /></div>
  </section>
</template>

<script>
export default {
  props: { title: String },
  data: () => ({ open: true }),
}
</script>

<style scoped>
h2 {
  cursor: pointer;
}
.closed h2 {
  color: rgb(128, 128, 128);
}
</style>
