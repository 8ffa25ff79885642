<template functional>
  <span class="price" :class="{ cheap: props.cents < 100 }"><abbr title="euro">&euro;<wbr /></abbr>{{ (props.cents / 100).toFixed(2) }}</span>
</template>

<style scoped>
.cheap {
  color: rgb(200, 0, 0);
}
</style>
