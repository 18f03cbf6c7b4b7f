export * from './device'
