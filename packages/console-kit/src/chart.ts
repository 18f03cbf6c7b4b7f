export { TrafficChart } from './features/traffic/traffic-chart'
