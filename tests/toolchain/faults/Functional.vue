<template functional>
  <p>
    {{ props.fault === 'rank' && props.order.customer.rank }}
  </p>
</template>
