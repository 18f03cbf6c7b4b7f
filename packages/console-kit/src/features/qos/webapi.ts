import type { Bindings } from '../../backends/webapi/binding'
import { flag, numeric, text } from '../../backends/webapi/codecs'
import { collection, settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { QosRule } from './model'

export const bindings: Bindings = {
  qosSwitch: settings<{ enabled: boolean }>({
    read: get('get_qos_status'),
    write: post('set_qos_status', 'assumed'),
    fields: { enabled: flag('qos_enabled') },
  }),

  qosRules: collection<QosRule>({
    read: get('get_qos', 'assumed'),
    write: post('set_qos', 'assumed'),
    fields: {
      target: text('target'),
      uploadKilobytesPerSecond: numeric('upload'),
      downloadKilobytesPerSecond: numeric('download'),
      description: text('comment'),
    },
  }),

  natAcceleration: settings<{ enabled: boolean }>({
    read: get('get_nat_acceleration'),
    write: post('set_nat_acceleration', 'assumed'),
    fields: { enabled: flag('status') },
  }),
}
