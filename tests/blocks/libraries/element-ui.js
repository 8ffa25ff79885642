const tabs = (model, content, more = '') => `<el-tabs v-model="${model}" ${more}>
  <el-tab-pane label="First" name="a">${content}</el-tab-pane><el-tab-pane label="Second" name="b">two</el-tab-pane>
</el-tabs>`
const options = '<el-option v-for="city in cities" :key="city" :label="city" :value="city"/>'

module.exports = {
  packages: { 'element-ui@2.15.14': ['lib/index.js', 'lib/theme-chalk/index.css'] },
  clickable:
    '.el-tabs__item, .el-collapse-item__header, .el-radio, .el-checkbox, .el-select, .el-select-dropdown__item,' +
    '.el-button, .el-pager li, .el-switch, .el-submenu__title, .el-tooltip, .el-tree-node__content, th',
  containers: {
    tabs: (content) => `<el-tabs :value="open ? 'b' : 'a'">
      <el-tab-pane label="Other" name="a">other</el-tab-pane><el-tab-pane label="Page" name="b">${content}</el-tab-pane>
    </el-tabs>`,
    dialog: (content) => `<el-dialog :visible="open" :width="width + 'px'" :modal="false">${content}</el-dialog>`,
  },
  widgets: [
    tabs('tab', tabs('otherTab', 'inner')),
    `<el-tabs type="card"><el-tab-pane v-for="i in 7" :key="i"
      :label="'Long label ' + i">{{ i }}</el-tab-pane></el-tabs>`,
    '<el-input v-model="text" suffix-icon="el-icon-date"><template slot="append">.com</template></el-input>',
    `<el-form label-width="auto" :rules="{ text: [{ required: true }] }">
      <el-form-item label="Name"><el-input v-model="otherText" prefix-icon="el-icon-search" clearable/></el-form-item>
      <el-form-item label="A longer one">
      <el-input v-model="text" type="textarea" :autosize="{ minRows: 2 }"/></el-form-item>
      <el-form-item label="City"><el-select v-model="city">${options}</el-select></el-form-item>
      <el-form-item label="Fixed"><el-input value="fixed"/><el-switch v-model="on"/></el-form-item>
    </el-form>`,
    `<el-card><el-select v-model="chosen" multiple>${options}</el-select>
      <el-slider :value="[10, 30]" range/></el-card>`,
    '<el-radio-group v-model="tab"><el-radio label="a">A</el-radio><el-radio label="b">B</el-radio></el-radio-group>',
    `<el-collapse :value="['a']">
      <el-collapse-item name="a" title="A">a</el-collapse-item><el-collapse-item name="b" title="B">b</el-collapse-item>
    </el-collapse>`,
    '<el-pagination :total="90" :page-sizes="[10, 50]" :current-page.sync="number" layout="sizes, pager, jumper"/>',
    `<el-table :data="rows" :default-sort="{ prop: 'id' }" :header-cell-style="{ color: 'red' }">
      <el-table-column prop="id" label="ID" sortable/>
      <el-table-column label="Name"><template #default="{ row }">
      <el-tag>{{ row.name }}</el-tag></template></el-table-column>
    </el-table>`,
    `<el-tree :data="[{ label: 'a', children: [{ label: 'b' }] }]"/>`,
    '<el-scrollbar style="height: 40px"><p v-for="i in 5">{{ i }}</p></el-scrollbar>',
    '<el-tooltip content="Hint"><el-button>Tip</el-button></el-tooltip><el-badge :value="3"><b>x</b></el-badge>',
    '<el-steps :active="number"><el-step title="One"/><el-step title="Two"/></el-steps>',
    `<el-menu><el-submenu index="1"><template slot="title">Menu</template>
      <el-menu-item index="2">Item</el-menu-item></el-submenu></el-menu>`,
    `<el-carousel height="20px" :autoplay="false">
      <el-carousel-item v-for="i in 3" :key="i">{{ i }}</el-carousel-item></el-carousel>`,
  ],
  moreWidgets: [
    `<el-dropdown trigger="click"><el-button>Menu</el-button>
      <el-dropdown-menu slot="dropdown"><el-dropdown-item>Item</el-dropdown-item></el-dropdown-menu></el-dropdown>`,
    '<el-popover trigger="click"><el-input v-model="text"/><el-button slot="reference">Open</el-button></el-popover>',
    '<el-card><el-date-picker v-model="day" :picker-options="{ firstDayOfWeek: 1 }"/><el-color-picker/></el-card>',
    `<el-cascader :options="[{ value: 'a', label: 'A' }]" :props="{ multiple: true }"/>`,
    `<el-transfer :data="[{ key: 1, label: 'a' }]" :value="[]" :titles="['a', 'b']"/>`,
    `<el-upload action="" :file-list="[{ name: 'a' }]"><b>Upload</b></el-upload>`,
    '<el-row :gutter="8"><el-col :span="12"><el-input-number v-model="number"/></el-col></el-row>',
    `<el-checkbox-group v-model="chosen">
      <el-checkbox v-for="city in cities" :key="city" :label="city"/></el-checkbox-group>`,
    `<el-descriptions :label-style="{ color: 'red' }"><el-descriptions-item label="A">a</el-descriptions-item>
    </el-descriptions>`,
    `<el-alert title="Note"><el-rate :value="3" :colors="['red', 'red', 'blue']"/>
      <el-progress :percentage="9"/></el-alert>`,
    '<el-drawer :visible="on" :modal="false"><el-input v-model="text" type="textarea" autosize/></el-drawer>',
    `<el-container><el-aside><el-timeline>
      <el-timeline-item>a</el-timeline-item></el-timeline></el-aside></el-container>`,
    '<el-breadcrumb><el-breadcrumb-item v-for="i in number" :key="i">{{ i }}</el-breadcrumb-item></el-breadcrumb>',
    '<el-tabs tab-position="left" stretch><el-tab-pane lazy><b slot="label">A</b>a</el-tab-pane></el-tabs>',
    '<transition-group><el-tag v-for="i in number" :key="i">{{ i }}</el-tag></transition-group>',
    `<el-collapse-transition><div v-show="on">
      <el-skeleton :loading="false">a</el-skeleton></div></el-collapse-transition>`,
  ],
}
