<template>
  <section :title="fault">
    <img src="../../assets/logo.svg" :alt="fault === 'src' && order.customer.src">
    <p v-if="fault === 'name'">{{ order.customer.name }}</p>
    <p v-if="fault === 'phone'" title="汉字 😀">Crème 😀 &amp; {{ order.customer.phone }}</p>
    <button v-if="fault === 'greet'" class="fault" @click.stop="order.customer.greet(order)">Greet</button>
    <button v-if="fault === 'birthday'" class="fault" @click="inScript">Birthday</button>
    <Rows v-if="fault === 'email'">
      <template #row="{ row }">
        <li>{{ row.owner.email }}</li>
      </template>
    </Rows>
    <ol>
      <li v-for="n in 2" :key="n" :class="{ first: n === 1 }">
        <b>{{ `${n}.` }}</b>
        <i :title="fault === 'street' &&
          [...[n], order.customer
            .street]">{{ n }}</i>
      </li>
    </ol>
    <input v-if="fault === 'note'" v-model="order.customer.note">
  </section>
</template>

<script>
const Rows = { render(h) { return h('ul', this.$scopedSlots.row({ row: {} })) } }

export default {
  components: { Rows },
  props: ['fault', 'order'],
  methods: {
    inScript() {
      return this.order.customer.birthday
    },
  },
}
</script>

<style scoped>
section { color: teal; }
</style>
