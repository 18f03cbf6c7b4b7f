import type { Host } from './host'
import { launch, outputOf, until } from './process'

export interface Port {
  host: Host
  name: string
  /** With their prefix lengths. */
  addresses?: readonly string[]
  mac?: string
}

/** A cable between two hosts. Neither end is ever in the machine's own network. */
export async function link(near: Port, far: Port): Promise<void> {
  const pair = ['name', near.name, 'type', 'veth', 'peer', 'name', far.name, 'netns', far.host.network]
  await outputOf(launch(['nsenter', `--net=${near.host.network}`, 'ip', 'link', 'add', ...pair]))
  for (const { host, name, addresses = [], mac } of [near, far]) {
    const steps = addresses.map((address) => `ip address add ${address} dev ${name}`)
    await host.sh([...steps, `ip link set dev ${name} ${mac ? `address ${mac}` : ''} up`].join('\n'))
  }
  // The kernel notices a carrier up to a second late, and drops packets until then.
  for (const { host, name } of [near, far])
    await until(`${name} to come up`, async () => (await host.sh(`ip link show dev ${name}`)).includes('state UP'))
}
