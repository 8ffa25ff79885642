// Stands for Vuetify's styles, which would take Sass and most of a build's time.
export {}
