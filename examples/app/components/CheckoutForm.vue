<template>
  <form @submit.prevent="$emit('submit', { name, delivery, extras, tip })">
    <label>Name <input v-model="name" /></label>
    <label>Tip <input v-model.number="tip" type="number" /></label>
    <label>
      Delivery
      <select v-model="delivery">
        <option value="collect">Collect</option>
        <option value="bicycle">By bicycle</option>
      </select>
    </label>
    <label v-for="extra in ['Gift wrap', 'Recipe card']" :key="extra">
      <input v-model="extras" type="checkbox" :value="extra" /> {{ extra }}
    </label>
    <button :disabled="!name">Order</button>
  </form>
</template>

<script>
export default {
  data: () => ({ name: '', tip: 0, delivery: 'collect', extras: [] }),
}
</script>
