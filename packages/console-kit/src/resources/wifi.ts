export { type Wifi, type WifiBand, wifi2, wifi5 } from '../model/wifi'
