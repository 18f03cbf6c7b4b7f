import * as kit from '@router/console-kit/device'
import { webapi } from '@router/console-kit/webapi'
import type { Simulator } from '../../simulator/src/index'

/** Gives every rule table a row with long values, and switches on what unfolds further fields. */
export async function liveIn({ fetch }: Simulator): Promise<void> {
  const device = kit.createDevice({ backend: webapi({ url: '/cgi-bin', fetch }) })
  const account = { enabled: true, server: 'gateway.example.com', username: 'workshop', password: 'secret' }
  const mac = '02:A4:00:00:00:14'
  const description = 'Überwachungskamera am Hintereingang'
  await device.signIn({ username: 'admin', password: 'admin' })

  await device.add(kit.staticLeases, { name: 'living-room-television', mac, address: '192.168.1.205' })
  await device.add(kit.staticRoutes, { interface: 'wan', target: '198.51.100.0', gateway: '203.0.113.254' })
  await device.add(kit.qosRules, {
    target: '192.168.1.100-200',
    uploadKilobytesPerSecond: 1_000_000,
    downloadKilobytesPerSecond: 1_000_000,
    description,
  })
  await device.add(kit.portForwards, { name: 'camera', externalPort: '50000-50100', internalAddress: '192.168.1.106' })
  await device.add(kit.parentalRules, { mac, startTime: '22:15', endTime: '06:00', description })
  await device.add(kit.aclRules, {
    protocol: 'tcp+udp',
    sourceAddress: '192.168.100.128/25',
    sourcePort: '50000-60000',
    targetAddress: '198.51.100.128/25',
    targetPort: '443',
  })

  await device.update(kit.ddns, { ...account, domain: 'home.example.com' })
  await device.update(kit.vpnClient, account)
  await device.update(kit.cloudLogin, { enabled: true })
  await device.update(kit.fixedTtl, { enabled: true })
  await device.update(kit.timedRestart, { enabled: true, weekdays: [1, 3] })
  await device.update(kit.wifi5, { macFilter: 'deny', macList: ['02:A4:00:00:00:99'] })
  await device.signOut()
}
