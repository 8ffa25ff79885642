<template>
  <v-card v-ripple :title="fault">
    <v-card-title v-if="fault === 'company'">{{ order.customer.company }}</v-card-title>
    <v-chip v-for="n in 2" :key="n" v-ripple :title="fault === 'colour' && order.customer.colour">{{ n }}</v-chip>
    <v-hover v-slot="{ hover }">
      <v-card-text>{{ hover }} {{ fault === 'discount' && order.customer.discount }}</v-card-text>
    </v-hover>
    <v-btn v-if="fault === 'invite'" class="fault" @click="order.customer.invite()">Invite</v-btn>
  </v-card>
</template>

<script>
export default { props: ['fault', 'order'] }
</script>
