<template>
  <ul v-if="products.length" class="products">
    <li v-for="(product, index) in products" :key="product.id" :style="{ opacity: product.soldOut ? 0.5 : 1 }">
      <slot :product="product" :position="index + 1" />
      <small>{{ product.aisle | upper }}</small>
    </li>
  </ul>
  <p v-else><slot name="empty">Nothing matches.</slot></p>
</template>

<script>
export default {
  filters: { upper: (text) => text.toUpperCase() },
  props: { products: Array },
}
</script>
