import { expect } from 'vitest'
import manifest from '../src/features/failover/feature'
import { test } from './harness/test'
import { reaches } from './programs/ping'
import { homeNetwork, SERVER } from './programs/transfer'
import { installFirewall } from './stand-ins/fw4'

// What a save writes, as far as the router's script reads it.
const SAVED = {
  'console_all.use_policy': 'console_order',
  'console_order.use_member': 'console_via_wan console_via_wwan',
  'console_via_wan.interface': 'wan',
  'console_via_wwan.interface': 'wwan',
}

test('IPv6 is refused towards an uplink that mwan3 has left for another', async ({ newHost }) => {
  const { terminal, router } = await homeNetwork(newHost)
  const firewall = await installFirewall(router, [manifest])
  await router.write('/var/bin/ifstatus', '#!/var/bin/sh\necho "{ \\"l3_device\\": \\"$1\\" }"\n', '755')
  await router.sh('ln -s /usr/bin/flock /var/bin; mkdir -p /var/run/mwan3/iface_state')
  for (const [key, value] of Object.entries(SAVED)) await firewall.ash(`uci set 'mwan3.${key}=${value}'`)
  await firewall.reload('')

  /** mwan3 notes its states, and then raises the event. */
  async function reachedWith(wan: string, wwan: string, event = 'ACTION=disconnected') {
    await firewall.ash(`cd /var/run/mwan3/iface_state; echo ${wan} >wan; echo ${wwan} >wwan
      ${event} sh /etc/hotplug.d/iface/90-console-failover`)
    return Promise.all([reaches(terminal, SERVER.ipv4), reaches(terminal, SERVER.ipv6)])
  }
  expect(await reachedWith('offline', 'online')).toEqual([true, false])
  expect(await reachedWith('online', 'online', 'ACTION=connected')).toEqual([true, true])
  expect(await reachedWith('offline', 'offline'), 'where pings are filtered').toEqual([true, true])
  expect(await reachedWith('offline', 'online', 'ACTION=disconnected MWAN3_SHUTDOWN=1')).toEqual([true, true])
})
