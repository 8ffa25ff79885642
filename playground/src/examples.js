/** @type {Record<string, import('./types').State>} The first is shown where the address has no state. */
export const EXAMPLES = {
  'To-do list': {
    form: 'module',
    source: `<div class="todos">
  <h1>Things <em>to do</em></h1>
  <input v-model.trim="draft" @keyup.enter="add">
  <ul>
    <li v-for="todo in todos" :key="todo.id" :class="{ done: todo.done }">
      {{ todo.title | capitalize }}
      <button @click.stop="remove(todo)">Remove</button>
    </li>
  </ul>
  <p v-if="todos.length === 0">Nothing is left.</p>
</div>
`,
  },
  'Component': {
    kind: 'component',
    view: 'tree',
    source: `<template>
  <base-card :title="user.name">
    <template #actions="{ close }">
      <button @click="close">Done</button>
    </template>
    <img src="./avatar.png" alt="">
    <p>Member since <time>{{ user.joined }}</time></p>
  </base-card>
</template>

<script>
export default { props: ['user'] }
</script>
`,
  },
  'Mistakes': {
    source: `<div>
  <p v-if="count >">Some</p>
  <hr>
  <p v-else>None</p>
  <a href="/users/{{ id }}">Profile</a>
  <span>Never closed
</div>
`,
  },
  'Corrections': {
    source: `<ul style="margin: 4px
  8px">
  <li v-for="file in files" title="Open&hellip;">
    {{ file.size }} {{ this.unit }}
    <button @click="löschen">Delete</button>
  </li>
</ul>
`,
  },
  'Blocks': {
    form: 'module',
    view: 'updates',
    optimize: 'blocks',
    skipUnchangedChildren: 'true',
    source: `<section>
  <header><h2>Orders</h2></header>
  <table>
    <tr v-for="order in orders" :key="order.id" :class="{ selected: order === current }">
      <td>{{ order.id }}</td>
      <td><a @click="current = order">{{ order.customer }}</a></td>
    </tr>
  </table>
  <label>Search <input v-model="search"></label>
  <side-note><b>{{ orders.length }}</b> in all</side-note>
</section>
`,
  },
  'New syntax': {
    'view': 'matches',
    'same-name': 'true',
    'model-arg': 'true',
    'source': `<user-form :id v-model:name="user.name"/>
`,
  },
}
