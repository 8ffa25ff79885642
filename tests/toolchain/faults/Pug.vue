<script>
export default { props: ['fault', 'order'] }
</script>

<template lang="pug">
  div.order
    p(:title="order.customer && order.customer.kind") {{ order.id }}
    p(v-if="fault === 'country'") In {{ order.customer.country }}
</template>
