<template lang="pug">
footer
  button(@click="shown = !shown") {{ shown ? 'Hide' : 'Show' }} opening days
  ol(v-if="shown")
    li(v-for="day in days" :key="day") {{ day }}
  address
    b Corner shop
    span , 1 Market Square
</template>

<script>
export default {
  props: { days: Array },
  data: () => ({ shown: false }),
}
</script>
