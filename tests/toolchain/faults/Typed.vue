<script lang="ts">
const item: string = 'esbuild renames the loop variable'
export default { props: ['fault', 'order'], name: item.slice(0, 7) }
</script>

<template>
  <ul title="汉字">
    <li v-for="item in [order]" :title="item.id === undefined">{{ fault === 'salary' && item.customer.salary }}</li>
  </ul>
</template>
