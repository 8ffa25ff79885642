<template src="./external.html"></template>

<script>
export default { props: ['fault', 'order'] }
</script>
