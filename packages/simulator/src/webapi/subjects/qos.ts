import { slot } from '../../router'
import { anyText, between, bit, ipv4 } from '../checks'
import { BAD_VALUE, type Check, GET, type Operations, POST, refuse, saving, savingRow } from '../operation'

type Rule = Record<'name' | 'target' | 'upload' | 'download' | 'comment', string>

const MAX_RULES = 32

const qos = slot('qosStatus', () => ({ qos_enabled: '0' }))
const rules = slot('qosRules', (): Rule[] => [])
const acceleration = slot('natAcceleration', () => ({ status: '0' }))

const addressOrRange: Check = (value) => value.split('-').length <= 2 && value.split('-').every(ipv4)
const speed = between(1, 1_000_000)

export const qosOperations: Operations = {
  get_qos_status: GET((router) => router.stored(qos)),
  set_qos_status: POST((router, fields) => {
    if (fields.qos_enabled === '1' && router.stored(acceleration).status === '1')
      refuse(BAD_VALUE, 'NAT acceleration is on')
    return saving(qos, { qos_enabled: bit })(router, fields)
  }),
  get_qos: GET((router) => ({ data: router.stored(rules) })),
  set_qos: POST(
    savingRow(rules, { target: addressOrRange, upload: speed, download: speed, comment: anyText }, MAX_RULES),
  ),
  get_nat_acceleration: GET((router) => ({ data: router.stored(acceleration) })),
  set_nat_acceleration: POST((router, fields) => {
    if (fields.status === '1' && router.stored(qos).qos_enabled === '1') refuse(BAD_VALUE, 'QoS is on')
    return saving(acceleration, { status: bit })(router, fields)
  }),
}
