// Tools require this file to get round upstream's version check.
module.exports = require('./index')
