import { messages as labels } from '../../../forms/labels/messages/en'
import { hasField, hasResource } from '../../../host/image-contents'
import { useMessages } from '../../../i18n/use-messages'
import { messages as dhcpMessages } from '../../dhcp/messages/en'
import { messages as filterMessages } from '../../domain-filter/messages/en'
import { messages as parentalMessages } from '../../parental/messages/en'
import { messages as forwardMessages } from '../../port-forwards/messages/en'
import { messages as qosMessages } from '../../qos/messages/en'
import { messages as timeMessages } from '../../time/messages/en'
import { messages as wanMessages } from '../../wan/messages/en'
import { messages as wifiMessages } from '../../wifi/messages/en'
import { messages } from '../messages/en'

/** The fields that owners change, in the words of their forms. */
export function useFieldLabels(): Record<string, string | undefined> {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const wifi = useMessages(wifiMessages)
  const wan = useMessages(wanMessages)
  const dhcp = useMessages(dhcpMessages)
  const forward = useMessages(forwardMessages)
  const parental = useMessages(parentalMessages)
  const qos = useMessages(qosMessages)
  const filter = useMessages(filterMessages)
  const time = useMessages(timeMessages)
  return {
    enabled: label.status(),
    username: label.username(),
    password: label.password(),
    address: label.ip(),
    mac: label.mac(),
    macs: label.mac(),
    protocol: label.protocol(),
    channel: label.channel(),
    ssid: t.wifiName(),
    hidden: wifi.hidden(),
    encryption: wifi.encryption(),
    bandwidthMhz: wifi.bandwidth(),
    country: wifi.country(),
    ...(hasField('isolated', 'wifi2', 'wifi5') && { isolated: wifi.isolated() }),
    ...(hasField('macFilter', 'wifi2', 'wifi5') && { macFilter: wifi.macFilter() }),
    ...(hasField('macList', 'wifi2', 'wifi5') && { macList: wifi.macList() }),
    ...((hasResource('wanConnection') || hasResource('lanNetwork') || hasResource('staticRoutes')) && {
      netmask: label.netmask(),
      gateway: label.gateway(),
      primaryDns: wan.primaryDns(),
      secondaryDns: wan.secondaryDns(),
    }),
    apn: 'APN',
    pin: 'PIN',
    ...(hasResource('dhcpServer') && { poolStart: dhcp.start(), poolEnd: dhcp.end(), leaseTime: dhcp.leaseTime() }),
    name: forward.name(),
    externalZone: forward.externalZone(),
    externalPort: forward.externalPort(),
    internalZone: forward.internalZone(),
    internalAddress: forward.internalAddress(),
    internalPort: forward.internalPort(),
    startTime: parental.start(),
    endTime: parental.end(),
    weekdays: parental.weekdays(),
    description: parental.note(),
    target: label.ip(),
    uploadKilobytesPerSecond: `${qos.upload()} (KB/s)`,
    downloadKilobytesPerSecond: `${qos.download()} (KB/s)`,
    ...(hasResource('domainFilter') && { domains: filter.sites() }),
    timeZone: time.zone(),
    ...(hasResource('timedRestart') && { time: time.time() }),
  }
}
