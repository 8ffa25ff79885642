<script setup>
const props = defineProps(['fault', 'order'])
const inSetup = () => props.order.customer.password
</script>

<template>
  <p>
    <i v-if="fault === 'avatar'">{{ order.customer.avatar }}</i>
    <button v-if="fault === 'password'" class="fault" @click="inSetup">Sign in</button>
  </p>
</template>
