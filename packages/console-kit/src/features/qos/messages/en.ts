import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('qos', {
  title: 'QoS',
  description: 'Limits the speed of terminals.',
  target: 'IP address or range',
  upload: 'Upload',
  download: 'Download',
  note: 'Description',
  nat: 'NAT acceleration',
  natDescription: 'Forwards traffic faster, with less CPU load.',
  excluded: 'QoS and NAT acceleration cannot both be on.',
})
