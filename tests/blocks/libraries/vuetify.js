module.exports = {
  packages: { 'vuetify@2.7.2': ['dist/vuetify.min.js', 'dist/vuetify.min.css'] },
  clickable: '.v-tab, .v-expansion-panel-header, .v-radio, .v-input--checkbox label, .v-select__slot, .v-list-item,' +
    '.v-pagination__item, .v-btn, .v-chip, th',
  root: (content) => `<v-app>${content}</v-app>`,
  containers: {
    window: (content) => `<v-tabs-items :value="+open">
      <v-tab-item eager>other</v-tab-item><v-tab-item eager>${content}</v-tab-item></v-tabs-items>`,
    dialog: (content) => `<v-dialog :value="open" :width="width" eager><v-card>${content}</v-card></v-dialog>`,
  },
  widgets: [
    `<v-tabs v-model="number" show-arrows><v-tab v-for="i in 7" :key="i">Long label {{ i }}</v-tab>
      <v-tab-item v-for="i in 7" :key="'item' + i">{{ i }}</v-tab-item></v-tabs>`,
    `<v-form><v-container><v-row>
      <v-col><v-text-field v-model="text" label="Name" outlined prefix="$" prepend-inner-icon="x"/></v-col>
      <v-col><v-textarea v-model="otherText" auto-grow :rules="[true]"/></v-col>
      <v-col><v-select v-model="city" :items="['Oslo', 'Rome']" label="City"/></v-col>
    </v-row></v-container></v-form>`,
    '<v-card><v-card-text><v-text-field value="fixed" label="Fixed" outlined/></v-card-text></v-card>',
    '<v-radio-group v-model="tab"><v-radio value="a" label="A"/><v-radio value="b" label="B"/></v-radio-group>',
    `<v-expansion-panels><v-expansion-panel v-for="i in 2" :key="i">
      <v-expansion-panel-header>{{ i }}</v-expansion-panel-header>
      <v-expansion-panel-content><v-checkbox v-model="on" label="On"/></v-expansion-panel-content>
    </v-expansion-panel></v-expansion-panels>`,
    '<v-sheet><v-pagination v-model="number" :length="30"/><v-range-slider :value="[10, 30]"/></v-sheet>',
    '<v-chip-group><v-chip v-for="city in cities" :key="city">{{ city }}</v-chip></v-chip-group>',
    `<v-data-table :headers="[{ text: 'ID', value: 'id' }]" :items="[{ id: 2 }, { id: number }]"/>`,
    `<v-menu><template #activator="{ on }"><v-btn v-on="on">Menu</v-btn></template>
      <v-list><v-list-item @click="number = 2">
      <v-list-item-title>Item</v-list-item-title></v-list-item></v-list></v-menu>`,
    '<v-toolbar><v-btn @click="on = !on">Go</v-btn><v-badge content="3"><b>x</b></v-badge></v-toolbar>',
    '<v-alert><v-progress-linear :value="number"/><v-sparkline :value="[1, 3, 2]"/></v-alert>',
  ],
  moreWidgets: [
    '<v-app-bar app><v-toolbar-title>Title</v-toolbar-title></v-app-bar><v-footer app>Foot</v-footer>',
    `<v-navigation-drawer :value="on" app><v-list><v-list-group><v-list-item>a</v-list-item></v-list-group></v-list>
    </v-navigation-drawer>`,
    `<v-slide-group show-arrows><v-slide-item v-for="i in 9" :key="i">
      <v-btn>{{ i }}</v-btn></v-slide-item></v-slide-group>`,
    `<v-stepper :value="number"><v-stepper-step step="1">One</v-stepper-step>
      <v-stepper-content step="1">one</v-stepper-content></v-stepper>`,
    `<v-treeview :items="[{ id: 1, name: 'a', children: [{ id: 2, name: 'b' }] }]"/>`,
    '<v-carousel height="40"><v-carousel-item v-for="i in 2" :key="i">{{ i }}</v-carousel-item></v-carousel>',
    `<v-card><v-autocomplete :items="['a', 'b']" outlined label="A"/>
      <v-combobox :value="['a']" multiple chips/></v-card>`,
    `<v-date-picker value="2020-01-02" :events="['2020-01-03']"/>`,
    '<v-banner><v-rating :value="2"/><v-switch v-model="on"/><v-otp-input length="2"/></v-banner>',
    '<v-btn-toggle mandatory><v-btn>A</v-btn><v-btn>B</v-btn></v-btn-toggle><v-snackbar :value="on">Done</v-snackbar>',
    '<v-tooltip :value="on" bottom><b>Hint</b></v-tooltip><v-responsive :aspect-ratio="9">a</v-responsive>',
    `<v-expand-transition><v-sheet v-show="on">
      <v-textarea auto-grow rows="1" value="a b c"/></v-sheet></v-expand-transition>`,
    '<v-simple-table fixed-header><tbody><tr><td><v-icon>x</v-icon></td></tr></tbody></v-simple-table>',
    '<v-bottom-navigation><v-btn>A</v-btn></v-bottom-navigation><v-overlay :value="on" absolute>Wait</v-overlay>',
  ],
}
