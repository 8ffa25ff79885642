module.exports = (config) =>
  config.set({
    frameworks: ['mocha', 'webpack'],
    files: ['mount.spec.js'],
    preprocessors: { 'mount.spec.js': ['webpack'] },
    webpack: {},
    listenAddress: '127.0.0.1',
    hostname: '127.0.0.1',
    browsers: ['Local'],
    customLaunchers: { Local: { base: 'ChromeHeadless', flags: JSON.parse(process.env.CHROME_FLAGS) } },
  })
