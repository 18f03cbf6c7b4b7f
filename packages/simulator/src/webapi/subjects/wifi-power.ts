import { slot } from '../../router'
import { among } from '../checks'
import { GET, type Operations, POST, saving } from '../operation'

const power = slot('wifiPower', () => ({ wifi_power: 'high' }))

export const wifiPowerOperations: Operations = {
  get_wifi_power: GET((router) => router.stored(power)),
  set_wifi_power: POST(saving(power, { wifi_power: among('low', 'medium', 'high') })),
}
