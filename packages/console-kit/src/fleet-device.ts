export { createFleet, type Fleet, type FleetOptions } from './fleet/create-fleet'
export type { EachOptions, FleetResult, FleetTask } from './fleet/each'
export type { FleetRouter, RouterStatus } from './fleet/router'
export type { Site } from './fleet/site'
