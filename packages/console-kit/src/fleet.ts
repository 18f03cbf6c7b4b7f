export * from './fleet-device'
export { type FleetReading, FleetTable, type FleetTableProps } from './fleet-ui/fleet-table'
export { type FleetRow, useFleet } from './fleet-ui/use-fleet'
