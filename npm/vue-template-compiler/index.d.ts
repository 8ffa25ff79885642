export * from 'vuepeg'
