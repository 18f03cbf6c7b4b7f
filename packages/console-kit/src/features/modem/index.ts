export { CellularModules } from './cellular-modules'
export * from './device'
export { ModemPage } from './modem-page'
