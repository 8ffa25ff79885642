// The pages that the browser benchmark renders. Each is valid for Vue 2 and, but for those of element-ui, Vue 3.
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

// What admin apps are made of: a search form, a table with scoped slots, pagination, and a dialog with a form.
const admin = `<div>
  <el-form :model="query" inline>
    <el-form-item label="Title"><el-input v-model="query.title" clearable /></el-form-item>
    <el-form-item label="City">${controls[1]('query.city')}</el-form-item>
    <el-form-item>
      <el-button type="primary" @click="select(1)">Search</el-button> <el-button @click="select(0)">Reset</el-button>
    </el-form-item>
  </el-form>
  <el-table v-loading="loading" :data="rows" border>
    <el-table-column prop="id" label="ID" />
    <el-table-column label="Title">
      <template #default="{ row }"><a @click="select(row)">{{ row.label }}</a></template>
    </el-table-column>
    <el-table-column label="Status">
      <template #default="{ row }"><el-tag :type="row.id % 2 ? 'success' : 'info'">{{ row.id % 2 }}</el-tag></template>
    </el-table-column>
    <el-table-column label="Actions">
      <template #default="{ row }">
        <el-button size="mini" @click="select(row)">Edit</el-button>
        <el-button size="mini" type="danger" @click="remove(row)">Delete</el-button>
      </template>
    </el-table-column>
  </el-table>
  <el-pagination :total="500" :page-size="50" :page-sizes="[10, 50]" :current-page.sync="query.page"
    layout="total, sizes, prev, pager, next" />
  <el-dialog title="Edit" :visible.sync="editing" :modal="false" :lock-scroll="false">
    <el-form :model="form" label-width="120px">${times(6, field)}</el-form>
    <template #footer><el-button type="primary" @click="editing = false">Save</el-button></template>
  </el-dialog>
</div>`

module.exports = { table, page, form, admin }
