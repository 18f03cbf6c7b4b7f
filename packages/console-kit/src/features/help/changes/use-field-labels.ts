import { messages as labels } from '../../../forms/labels/messages/en'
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

/** The fields that owners change, in the words of their forms. Each word brings its text into every image with the pack. */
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
    netmask: label.netmask(),
    gateway: label.gateway(),
    protocol: label.protocol(),
    channel: label.channel(),
    ssid: t.wifiName(),
    hidden: wifi.hidden(),
    encryption: wifi.encryption(),
    bandwidthMhz: wifi.bandwidth(),
    country: wifi.country(),
    isolated: wifi.isolated(),
    macFilter: wifi.macFilter(),
    macList: wifi.macList(),
    primaryDns: wan.primaryDns(),
    secondaryDns: wan.secondaryDns(),
    apn: 'APN',
    pin: 'PIN',
    poolStart: dhcp.start(),
    poolEnd: dhcp.end(),
    leaseTime: dhcp.leaseTime(),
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
    domains: filter.sites(),
    timeZone: time.zone(),
    time: time.time(),
  }
}
