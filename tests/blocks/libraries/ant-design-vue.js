const options = '<a-select-option v-for="city in cities" :key="city" :value="city">{{ city }}</a-select-option>'

module.exports = {
  packages: {
    'moment@2.30.1': ['min/moment.min.js'],
    'ant-design-vue@1.7.8': ['dist/antd.min.js', 'dist/antd.min.css'],
  },
  clickable: '.ant-tabs-tab, .ant-collapse-header, .ant-radio-input, .ant-checkbox-input, .ant-select, .ant-switch,' +
    '.ant-select-dropdown-menu-item, .ant-pagination-item, .ant-anchor-link-title, .ant-btn, .ant-menu-item',
  containers: {
    tabs: (content) => `<a-tabs :active-key="open ? 'b' : 'a'"><a-tab-pane key="a" tab="Other">other</a-tab-pane>
      <a-tab-pane key="b" tab="Page" force-render>${content}</a-tab-pane></a-tabs>`,
    modal: (content) => `<a-modal :visible="open" :width="width" force-render>${content}</a-modal>`,
  },
  widgets: [
    `<a-anchor :affix="false" :get-current-anchor="anchor">
      <a-anchor-link href="#a" title="A"/><a-anchor-link href="#b" title="B"/></a-anchor>`,
    '<a-badge :count="number * 7"><b>x</b></a-badge>',
    `<a-tabs v-model="tab"><a-tab-pane v-for="key in 'abcdefg'" :key="key"
      :tab="'Long label ' + key">{{ key }}</a-tab-pane>
    </a-tabs>`,
    `<a-form-model :label-col="{ span: 4 }">
      <a-form-model-item label="Name"><a-input v-model="text"><b slot="suffix">x</b></a-input></a-form-model-item>
      <a-form-model-item label="Notes"><a-textarea v-model="otherText" :auto-size="{ minRows: 2 }"/></a-form-model-item>
      <a-form-model-item label="City"><a-select v-model="city">${options}</a-select></a-form-model-item>
      <a-form-model-item label="Fixed"><a-input value="fixed"/><a-switch v-model="on"/></a-form-model-item>
    </a-form-model>`,
    `<a-row :gutter="[8, 8]"><a-col :span="12"><a-select :default-value="['Oslo']" mode="multiple">${options}</a-select>
      </a-col><a-col :span="12"><a-slider :default-value="[10, 30]" range/></a-col></a-row>`,
    '<a-radio-group v-model="tab"><a-radio value="a">A</a-radio><a-radio value="b">B</a-radio></a-radio-group>',
    `<a-collapse><a-collapse-panel key="a" header="A">
      <a-checkbox v-model="on">On</a-checkbox></a-collapse-panel></a-collapse>`,
    `<a-pagination v-model="number" :total="90" :page-size-options="['10', '50']" show-size-changer/>`,
    `<a-table :columns="[{ title: 'ID', dataIndex: 'id' }]" :data-source="[{ id: number, key: 1 }]"/>`,
    '<a-menu mode="horizontal"><a-menu-item v-for="i in 7" :key="i">Long label {{ i }}</a-menu-item></a-menu>',
    '<a-card title="Card"><a-tooltip title="Hint" :visible="on"><a-button>Tip</a-button></a-tooltip></a-card>',
    '<a-spin :spinning="on"><a-avatar>A long name</a-avatar><a-tag>Tag</a-tag></a-spin>',
  ],
  moreWidgets: [
    '<a-affix :offset-top="900"><a-button>Pinned</a-button></a-affix>',
    '<a-carousel><p v-for="i in 2" :key="i">{{ i }}</p></a-carousel>',
    `<a-tree :tree-data="[{ key: 'a', title: 'a', children: [{ key: 'b', title: 'b' }] }]"
      :default-expanded-keys="['a']"/>`,
    `<a-dropdown :trigger="['click']"><a-button>Menu</a-button>
      <a-menu slot="overlay"><a-menu-item key="a">Item</a-menu-item></a-menu></a-dropdown>`,
    '<a-steps :current="number"><a-step title="One"/><a-step title="Two"/></a-steps>',
    `<a-descriptions :column="{ xs: 1, md: 2 }">
      <a-descriptions-item label="A">a</a-descriptions-item></a-descriptions>`,
    '<a-drawer :visible="on"><a-input v-model="text"/></a-drawer>',
    '<a-popover trigger="click"><b slot="content">Hint</b><a-button>Open</a-button></a-popover>',
    `<a-form><a-form-item label="Day"><a-date-picker/><a-rate :value="2" :tooltips="['a']"/></a-form-item></a-form>`,
    `<a-cascader :options="[{ value: 'a', label: 'A' }]"/><a-checkbox-group :options="['a']" :default-value="['a']"/>`,
    `<a-layout><a-layout-sider collapsible><a-menu mode="inline"><a-sub-menu key="a" title="A">
      <a-menu-item key="b">B</a-menu-item></a-sub-menu></a-menu></a-layout-sider></a-layout>`,
    '<a-list><a-list-item><a-input-number v-model="number"/><a-progress :percent="9"/></a-list-item></a-list>',
    '<a-timeline><a-timeline-item>a</a-timeline-item></a-timeline><a-space><a-button>按钮</a-button><b>b</b></a-space>',
    '<a-breadcrumb><a-breadcrumb-item>a</a-breadcrumb-item></a-breadcrumb><a-divider>b</a-divider>',
  ],
}
