<template>
  <div class="counter">
    <h1>A <em>very</em> small counter</h1>
    <button @click="count++">Add one</button>
    <p v-if="count === 0">Not clicked yet.</p>
    <p v-else>Clicked {{ count }} {{ count === 1 ? 'time' : 'times' }}.</p>
  </div>
</template>

<script>
export default {
  data: () => ({ count: 0 }),
}
</script>
