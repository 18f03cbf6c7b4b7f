import { expect } from 'vitest'
import { checkInternet } from '../src/features/help/device'
import { openConsole } from './harness/console'
import { link } from './harness/link'
import { test } from './harness/test'
import { startDnsmasq } from './programs/dnsmasq'
import { execOn } from './stand-ins/file-exec'

const SERVER = '192.0.2.80'

test.for([
  ['fine', 'www.example', ''],
  ['no-dns', 'nowhere.invalid', ''],
  ['loss', 'www.example', 'icmp type echo-request icmp sequence 1 drop'],
] as const)("busybox's ping leads to the verdict %s", async ([verdict, name, rule], { newHost }) => {
  const [router, server] = await Promise.all([newHost(), newHost()])
  await link(
    { host: router, name: 'wan', addresses: ['203.0.113.2/24'] },
    { host: server, name: 'eth0', addresses: ['203.0.113.1/24', `${SERVER}/24`] },
  )
  await router.sh('ip route add default via 203.0.113.1')
  if (rule) await server.sh(`nft 'table ip line { chain input { type filter hook input priority 0; ${rule}; }; }'`)
  await startDnsmasq(router, [`host-record=www.example,${SERVER}`, 'local=/invalid/'])
  const { device } = await openConsole(execOn(router))

  const { steps, ...check } = await checkInternet(device, { hosts: [name, SERVER] })
  expect(check.verdict).toBe(verdict)
  expect(steps.find(({ id }) => id === 'quality')?.lossPercent).toBe(
    { fine: 0, loss: 25, 'no-dns': undefined }[verdict],
  )
})
