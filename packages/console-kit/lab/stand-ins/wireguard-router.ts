import wireguard from '../../src/features/wireguard/feature'
import type { Fetch } from '../harness/console'
import type { Host } from '../harness/host'
import { installFirewall } from './fw4'
import { installNetifd } from './netifd'

const HELPER = '/usr/libexec/console-wireguard'

/** A test host with the pack's own scripts on it. */
export interface WireguardRouter {
  /** Puts the simulator's files into force, as procd has netifd, fw4 and the pack's service do. */
  reload(files: Record<string, string | undefined>): Promise<void>
  /** Runs `console-wireguard`. */
  helper(action: string): Promise<string>
  /** Lets the script on the host answer the kit's call for the status, once the simulator has checked the rights. */
  through(fetch: Fetch): Fetch
}

export async function installWireguard(host: Host): Promise<WireguardRouter> {
  const firewall = await installFirewall(host, [wireguard])
  const reloadNetwork = await installNetifd(host)
  const helper = (action: string) => firewall.ash(`${HELPER} ${action}`)
  return {
    helper,
    async reload(files) {
      await reloadNetwork(files)
      await firewall.reload(files['/etc/config/firewall'])
      await helper('follow')
      if ((await firewall.ash('/usr/libexec/console-nftables state wireguard')) !== 'loaded\n')
        throw new Error(await host.sh('cat /var/log'))
    },
    through: (fetch) => async (url, init) => {
      const calls: { params: [string, string, string, { command?: string }?] }[] = await new Response(init?.body).json()
      const replies: { result?: unknown[] }[] = await (await fetch(url, init)).json()
      for (const [index, { result }] of replies.entries())
        if (calls[index]?.params[3]?.command === HELPER && result?.[0] === 0)
          result[1] = { code: 0, stdout: await helper('status') }
      return Response.json(replies)
    },
  }
}
