module.exports = {
  packages: {
    'bootstrap@4.6.2': ['dist/css/bootstrap.min.css'],
    'bootstrap-vue@2.23.1': ['dist/bootstrap-vue.min.js', 'dist/bootstrap-vue.min.css'],
  },
  clickable: '.nav-link, .btn, .custom-control-input, .page-link, .dropdown-item, th',
  containers: {
    collapse: (content) => `<b-collapse :visible="open">${content}</b-collapse>`,
    modal: (content) => `<b-modal :visible="open" static>${content}</b-modal>`,
  },
  widgets: [
    `<b-tabs><b-tab title="First"><b-tabs><b-tab title="A">a</b-tab><b-tab title="B">b</b-tab></b-tabs></b-tab>
      <b-tab title="Second">two</b-tab></b-tabs>`,
    `<b-form>
      <b-form-group label="Name" description="Yours"><b-form-input v-model="text" placeholder="Name"/></b-form-group>
      <b-form-group label="Notes"><b-form-textarea v-model="otherText" rows="1" max-rows="4"/></b-form-group>
      <b-form-group label="Fixed"><b-form-input value="fixed"/><b-form-tags :value="['a']"/></b-form-group>
      <b-form-select v-model="city"><option v-for="city in cities">{{ city }}</option></b-form-select>
    </b-form>`,
    `<b-form-radio-group v-model="tab" :options="['a', 'b']"/><b-form-checkbox v-model="on">On</b-form-checkbox>`,
    '<b-dropdown text="Menu"><b-dropdown-item @click="number = 2">Item</b-dropdown-item></b-dropdown>',
    '<b-button v-b-toggle.more>More</b-button><b-collapse id="more"><b-card>More</b-card></b-collapse>',
    `<b-table :items="[{ id: 2 }, { id: number }]" :fields="[{ key: 'id', sortable: true }]"/>`,
    '<b-overlay :show="on"><b-pagination v-model="number" :total-rows="90"/></b-overlay>',
    '<b-alert show><b-link href="#">Link</b-link><b-avatar text="AB"/></b-alert>',
    '<b-progress><b-progress-bar :value="number">{{ number }}</b-progress-bar></b-progress>',
    '<b-button id="tip">Tip</b-button><b-popover target="tip" :show="on"><b-link>Hint</b-link></b-popover>',
    `<b-carousel :interval="0" controls>
      <b-carousel-slide v-for="i in 2" :key="i">{{ i }}</b-carousel-slide></b-carousel>`,
  ],
  moreWidgets: [
    `<b-navbar toggleable><b-navbar-toggle target="bar"/><b-collapse id="bar" is-nav><b-navbar-nav>
      <b-nav-item-dropdown text="A"><b-dropdown-item>a</b-dropdown-item></b-nav-item-dropdown>
    </b-navbar-nav></b-collapse></b-navbar>`,
    '<b-sidebar :visible="on"><b-form-textarea v-model="text" max-rows="3"/></b-sidebar>',
    '<b-toast :visible="on" static no-auto-hide>Done</b-toast><b-toast :visible="on"><b-link>Sent</b-link></b-toast>',
    '<b-modal :visible="on"><b-form-input v-model="text"/></b-modal>',
    `<b-form-group><b-form-datepicker value="2020-01-02"/><b-form-spinbutton v-model="number"/>
      <b-form-rating/></b-form-group>`,
    `<b-form-checkbox-group v-model="chosen">
      <b-form-checkbox value="Oslo">Oslo</b-form-checkbox></b-form-checkbox-group>`,
    `<b-form-select :value="['a']" :options="['a', 'b']" multiple/><b-form-file/>`,
    '<b-table-simple><b-tbody><b-tr><b-td>a</b-td></b-tr></b-tbody></b-table-simple>',
    `<b-aspect><b-button id="hint" :pressed.sync="on">Hint</b-button>
      <b-tooltip target="hint" :show="on">Hint</b-tooltip></b-aspect>`,
    `<b-button-toolbar key-nav><b-pagination-nav :pages="['#a', '#b']"/></b-button-toolbar>`,
  ],
}
