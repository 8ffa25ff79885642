// The pages that the server benchmark renders. Each is valid for Vue 2 and Vue 3.
const range = (count) => Array.from({ length: count }, (_, index) => index)

const product = (id) => ({
  id,
  name: id % 10 ? `Product number ${id}` : `Salt & pepper mill "${id}"`,
  summary: `What a buyer should know about product ${id}, in a sentence that is about as long as this one.`,
  url: `/products/${id}?from=list`,
  price: (id * 1.37).toFixed(2),
  stock: id % 7,
  rating: (id * 13) % 100,
  kind: ['tool', 'toy', 'book'][id % 3],
  tags: ['new', 'sale', 'local'].slice(id % 3),
})

const item = `<li class="product" :class="[product.kind, { 'sold-out': !product.stock }]" :data-id="product.id">
  <a :href="product.url" :title="product.name"><h2>{{ product.name }}</h2></a>
  <p class="summary">{{ product.summary }}</p>
  <div class="rating"><span :style="{ width: product.rating + '%', opacity: product.stock ? 1 : 0.5 }"></span></div>
  <span v-for="tag in product.tags" :key="tag" :class="'tag-' + tag">{{ tag }}</span>
  <p v-show="product.stock">Only {{ product.stock }} left, at {{ product.price }} each.</p>
  <button type="button" :disabled="!product.stock">Add to cart</button>
</li>`

const list = (row) => `<main><h1>Products</h1><ul>${row}</ul></main>`
const LOOP = 'v-for="product in products" :key="product.id"'
const plain = list(item.replace('<li', `<li ${LOOP}`))

const article = `<article><section v-for="product in products" :key="product.id">
  <h2>{{ product.name }}</h2><p>{{ product.summary }}</p>
</section></article>`

const products = (count) => ({ products: range(count).map(product) })

module.exports = {
  '500 products of plain elements, with bound classes, styles and attributes': { source: plain, data: products(500) },
  'the same page with 10 products': { source: plain, data: products(10) },
  '500 sections of text alone': { source: article, data: products(500) },
  '500 products, each a component': {
    source: list(`<product-item ${LOOP} :product="product"/>`),
    item,
    data: products(500),
  },
}
