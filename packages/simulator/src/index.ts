export { createSimulator, type Faults, type Simulator, type SimulatorOptions } from './create-simulator'
export { type Clock, type Profile, slot } from './router'
export type { WireRequest } from './webapi/face'
export { GET, type Operation, type Operations, POST, refuse } from './webapi/operation'
