<template>
  <p>{{ fault === 'twin' && props.order.customer.twin }}</p>
</template>

<script setup>
const props = defineProps(['fault', 'order'])
</script>
