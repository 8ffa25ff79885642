export * from 'upstream-compiler-sfc'
