import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import { qosRules, qosSwitch } from '../src/features/qos/model'
import { speedLimitsFeature } from '../src/features/speed-limits/device'
import speedLimits from '../src/features/speed-limits/feature'
import { openConsole } from './harness/console'
import { test } from './harness/test'
import { homeNetwork, SERVER, startTransfer, TABLET, type Transfer } from './programs/transfer'
import { installFirewall } from './stand-ins/fw4'

const FLOOD = 'head -c 30000000 /dev/zero'

const limit = (name: string, target: string, rate = '100') =>
  `config console_limit ${name}\n option target '${target}'\n option upload '${rate}'\n option download '${rate}'\n`
const SWITCHED_ON = 'config console_qos console_qos\n option enabled 1\n'

async function kilobytesPerSecond(transfer: Transfer): Promise<number> {
  // The first second spends what the limit has saved up.
  await sleep(1000)
  const [bytes, start] = [transfer.bytes(), performance.now()]
  await sleep(4000)
  return (transfer.bytes() - bytes) / 1.024 / (performance.now() - start)
}

test('a limit holds an upload over IPv4 and a download over IPv6 near their rates', async ({ newHost }) => {
  const { device, files } = await openConsole(undefined, [speedLimitsFeature])
  const saved = Promise.all([
    device.add(qosRules, {
      target: '192.168.1.150-160',
      uploadKilobytesPerSecond: 300,
      downloadKilobytesPerSecond: 900,
    }),
    device.update(qosSwitch, { enabled: true }),
  ])
  const { terminal, router, server } = await homeNetwork(newHost)
  const firewall = await installFirewall(router, [speedLimits])
  await saved
  await firewall.reload(files['/etc/config/firewall'])

  const upload = await startTransfer(terminal, TABLET.address, server, FLOOD)
  const download = await startTransfer(server, SERVER.ipv6, terminal, FLOOD)
  const [up, down] = await Promise.all([upload, download].map(kilobytesPerSecond))
  expect(up).toSatisfy((rate: number) => rate > 150 && rate < 400)
  expect(down).toSatisfy((rate: number) => rate > 450 && rate < 1200)
})

test('bad values and a bad part stop neither the firewall nor another part, and a rollback undoes', async ({
  newHost,
}) => {
  const router = await newHost()
  const firewall = await installFirewall(router, [speedLimits])
  const state = (part: string) => firewall.ash(`/usr/libexec/console-nftables state ${part}`)
  const tables = async () => (await router.sh('nft list tables')).match(/\w+$/gm)
  await router.write('/usr/libexec/console-nftables.d/broken.sh', 'rules() { echo no such rule; }')
  await router.write('/usr/libexec/console-nftables.d/cut.sh', 'rules() {')

  await firewall.reload(
    SWITCHED_ON +
      limit('good', '192.168.1.9') +
      limit('octet', '192.168.1.256') +
      limit('words', '192.168.1.7 accept') +
      limit('lines', '192.168.1.6\naccept') +
      limit('rate', '192.168.1.5', '0'),
  )
  expect(await tables()).toEqual(['fw4', 'console_qos'])
  expect(new Set((await router.sh('nft list table inet console_qos')).match(/192[\d.]+/g))).toEqual(
    new Set(['192.168.1.9']),
  )
  expect([await state('qos'), await state('broken'), await state('cut')]).toEqual([
    'loaded\n',
    'refused\n',
    'refused\n',
  ])
  expect(await router.sh('cat /var/log')).toContain('The rules of broken were refused')

  await firewall.reload('')
  expect(await tables()).toEqual(['fw4'])

  await firewall.reload(SWITCHED_ON + limit('good', '192.168.1.9'))
  await firewall.ash('/usr/libexec/console-nftables disable; fw4 reload')
  expect(await tables()).toEqual(['fw4'])
})
