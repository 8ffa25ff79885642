// The pages that the browser benchmark renders. Each is valid for Vue 2 and, but for the form, Vue 3.
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n')

const table = `<div class="container">
  <table class="table table-hover">
    <tbody>
      <tr v-for="row in rows" :key="row.id" :class="{ danger: row.id === selected }">
        <td class="col-md-1">{{ row.id }}</td>
        <td class="col-md-4"><a @click="select(row)">{{ row.label }}</a></td>
        <td class="col-md-1"><a @click="remove(row)"><span class="icon icon-remove" aria-hidden="true"></span></a></td>
        <td class="col-md-6"></td>
      </tr>
    </tbody>
  </table>
</div>`

// 100 cards of 15 elements, with one binding each. It lies deep, so Vue's own static trees cover only part of a card.
const card = (index) => `<section class="card">
  <header class="card-header"><span class="icon"></span> <h2>Card ${index}</h2></header>
  <div class="card-body">
    <p class="lead">What this figure means.</p>
    <dl class="figures">
      <dt>Period</dt> <dd>Last month</dd>
      <dt>Total</dt> <dd class="total"><strong>{{ totals.card${index} }}</strong> <small>units</small></dd>
    </dl>
  </div>
  <footer class="card-footer"><a href="#${index}" @click="select(${index})">Details</a></footer>
</section>`
const page = `<main class="dashboard">${times(100, card)}</main>`

const controls = [
  (model) => `<el-input v-model="${model}" placeholder="Type here" clearable />`,
  (model) => `<el-select v-model="${model}">
    <el-option v-for="city in cities" :key="city" :label="city" :value="city" />
  </el-select>`,
  (model) => `<el-radio-group v-model="${model}">
    <el-radio label="yes">Yes</el-radio> <el-radio label="no">No</el-radio>
  </el-radio-group>`,
  (model) => `<el-input v-model="${model}" type="textarea" />`,
  (model) => `<el-switch v-model="${model}" active-value="on" inactive-value="" />`,
]
const field = (index) => `<el-form-item label="Field ${index}" prop="field${index}">
  ${controls[index % controls.length](`form.field${index}`)}
</el-form-item>`
const form = `<div>
  <el-card>
    <el-form :model="form" label-width="120px">
      ${times(20, field)}
      <el-form-item>
        <el-button type="primary" @click="select(1)">Save</el-button> <el-button @click="select(0)">Cancel</el-button>
      </el-form-item>
    </el-form>
  </el-card>
</div>`

module.exports = { table, page, form }
