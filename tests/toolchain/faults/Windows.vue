<template>
  <p>
    <b>{{ fault }}</b>
    <i v-if="fault === 'city'" :title="String(
      order.customer.city
    )">Ünïcode</i>
  </p>
</template>

<script>
export default { props: ['fault', 'order'] }
</script>
