const { useBrowser } = require('./support/suite')
const { describeWebpack5 } = require('./support/webpack')

describeWebpack5(useBrowser(), '2.6', 'webpack-vue2.6')
