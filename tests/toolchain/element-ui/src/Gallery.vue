<template>
  <el-container id="app">
    <el-aside width="200px">
      <el-menu default-active="1">
        <el-menu-item index="1">Home</el-menu-item>
        <el-submenu index="2">
          <template #title>Reports</template>
          <el-menu-item-group title="Yearly"><el-menu-item index="2-1">Sales</el-menu-item></el-menu-item-group>
        </el-submenu>
      </el-menu>
      <el-tree :data="places" show-checkbox node-key="value" />
    </el-aside>
    <el-main>
      <el-page-header content="Gallery" />
      <el-breadcrumb><el-breadcrumb-item v-for="step in ['Top', 'Here']" :key="step">{{ step }}</el-breadcrumb-item></el-breadcrumb>
      <el-alert :title="`Hello ${form.name}`" description="All of it is built from source." type="success" show-icon />
      <el-steps :active="form.count"><el-step v-for="n in 3" :key="n" :title="`Step ${n}`" /></el-steps>

      <el-form ref="form" :model="form" label-width="90px">
        <el-form-item label="Name" prop="name" required><el-input v-model="form.name" placeholder="Name" maxlength="9" show-word-limit /></el-form-item>
        <el-form-item label="Count"><el-input-number v-model="form.count" /></el-form-item>
        <el-form-item label="Fruit">
          <el-select v-model="form.fruit" multiple placeholder="Fruit">
            <el-option-group label="Trees"><el-option v-for="fruit in ['Apple', 'Pear']" :key="fruit" :value="fruit" /></el-option-group>
          </el-select>
        </el-form-item>
        <el-form-item label="Place"><el-cascader v-model="form.place" :options="places" placeholder="Place" /></el-form-item>
        <el-form-item label="Day"><el-date-picker v-model="form.day" value-format="yyyy-MM-dd" placeholder="Day" /></el-form-item>
        <el-form-item label="Options">
          <el-checkbox-group v-model="form.options"><el-checkbox label="Fast" /><el-checkbox-button label="Cheap" /></el-checkbox-group>
          <el-radio-group v-model="form.size"><el-radio label="Small" /><el-radio-button label="Large" /></el-radio-group>
          <el-switch v-model="form.on" active-text="Lights" />
          <el-rate v-model="form.count" show-score />
          <el-slider v-model="form.count" :max="5" show-stops :show-tooltip="false" />
          <el-color-picker v-model="form.colour" />
        </el-form-item>
        <el-button-group>
          <el-button type="primary" @click="$refs.form.validate(() => {})">Validate</el-button>
          <el-button @click="dialog = true">Review</el-button>
        </el-button-group>
      </el-form>
      <el-dialog title="Your answers" :visible.sync="dialog">
        <pre id="answers">{{ form }}</pre>
        <template #footer><el-button @click="dialog = false">Done</el-button></template>
      </el-dialog>

      <el-tabs value="table">
        <el-tab-pane label="Table" name="table">
          <el-table :data="people.slice(page * 2 - 2, page * 2)">
            <el-table-column type="selection" />
            <el-table-column prop="name" label="Person" sortable />
            <el-table-column label="Age"><template #default="{ row }"><el-tag>{{ row.age + form.count }}</el-tag></template></el-table-column>
          </el-table>
          <el-pagination :current-page.sync="page" :page-size="2" :total="people.length" layout="prev, pager, next, total" />
        </el-tab-pane>
        <el-tab-pane label="Transfer" lazy><el-transfer v-model="chosen" :data="people" :props="{ key: 'age', label: 'name' }" /></el-tab-pane>
      </el-tabs>

      <el-collapse><el-collapse-item title="More"><el-empty :description="form.name" /></el-collapse-item></el-collapse>
      <el-card header="Card">
        <el-badge :value="form.count"><el-avatar>{{ form.name }}</el-avatar></el-badge>
        <el-progress :percentage="form.count * 20" />
        <el-progress :percentage="form.count * 20" type="circle" />
        <el-divider>and</el-divider>
        <el-link type="info">Link</el-link>
        <el-timeline><el-timeline-item v-for="{ name } in people" :key="name" timestamp="then">{{ name }}</el-timeline-item></el-timeline>
        <el-descriptions title="Facts"><el-descriptions-item label="Name">{{ form.name }}</el-descriptions-item></el-descriptions>
        <el-skeleton :rows="2" />
        <el-result icon="success" title="Built" />
        <el-upload action="" :auto-upload="false" :file-list="[{ name: 'notes.txt', uid: 1 }]" drag>Drop here</el-upload>
        <el-calendar :value="new Date(2020, 1, 14)" />
      </el-card>
    </el-main>
  </el-container>
</template>

<script>
export default {
  data: () => ({
    form: { name: '', count: 1, fruit: [], place: [], day: '2020-02-14', options: [], size: 'Small', on: false, colour: '#336699' },
    dialog: false,
    page: 1,
    chosen: [],
    people: ['Noor', 'Ada', 'Lin', 'Tom'].map((name, index) => ({ name, age: 30 + index })),
    places: [{ value: 'no', label: 'Norway', children: [{ value: 'osl', label: 'Oslo' }] }],
  }),
}
</script>
