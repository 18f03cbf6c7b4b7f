export type { TestClock } from './testing/clock'
export { prepareDom } from './testing/prepare-dom'
export { type ConnectedOptions, type ConnectedResult, renderConnected } from './testing/render-connected'
export type { OpenwrtTestOptions, WebapiTestOptions } from './testing/simulated-router'
