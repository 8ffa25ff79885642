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
      <v-list><v-list-item @click="number = 2"><v-list-item-title>Item</v-list-item-title></v-list-item></v-list></v-menu>`,
    '<v-toolbar><v-btn @click="on = !on">Go</v-btn><v-badge content="3"><b>x</b></v-badge></v-toolbar>',
    '<v-alert><v-progress-linear :value="number"/><v-sparkline :value="[1, 3, 2]"/></v-alert>',
  ],
}
