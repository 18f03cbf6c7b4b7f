import { command, type Subjects } from '../../backends/openwrt/subject'
import { fromLinks } from '../../backends/openwrt/subjects/from-links'
import { portsOf, readLinks } from '../../backends/openwrt/subjects/interfaces'
import type { FlowCounts } from './model'

export const bindings: Subjects = {
  flowCounts: fromLinks<FlowCounts>((links, roles) => ({
    ports: portsOf(links, roles).map(({ name, isWan, statistics: { rx_bytes, tx_bytes } = {} }) => ({
      name,
      downstreamBytes: isWan ? rx_bytes : tx_bytes,
      upstreamBytes: isWan ? tx_bytes : rx_bytes,
    })),
  })),

  // The kernel's counters are always current, so reading them is all there is to do.
  recountFlow: command(async (router) => void (await readLinks(router))),
}
