<template>
  <main>
    <header><h1>Orders</h1> <p>Updated <em>every minute</em></p></header>
    <input v-model="query" placeholder="Search">
    <table>
      <tr v-for="order in orders" :key="order.id" :class="{ late: order.late }">
        <td>{{ order.customer }}</td>
        <td><a @click="open(order)">{{ order.total | money }}</a></td>
      </tr>
    </table>
    <page-links :page="page"><b>{{ orders.length }}</b> orders</page-links>
  </main>
</template>
