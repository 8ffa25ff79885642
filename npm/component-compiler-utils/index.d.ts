export * from 'upstream-component-compiler-utils'
