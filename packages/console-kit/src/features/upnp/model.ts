import { parsePort } from '../../model/parsers/port'
import { oneOf } from '../../model/parsers/text'
import type { Command, Reading, Settings } from '../../model/resource'

/** Whether terminals may open ports of the router by themselves. */
export const upnpSwitch: Settings<{ enabled: boolean }> = { kind: 'settings', id: 'upnpSwitch' }

/** What tells one mapping from the others. */
export interface UpnpPort {
  protocol: 'tcp' | 'udp'
  externalPort: number | null
}

/** A port that a terminal has opened. */
export interface UpnpMapping extends UpnpPort {
  internalAddress?: string
  internalPort?: number
  /** What the terminal calls it. It is any text. */
  description?: string
}

/** The ports that are open now. */
export const upnpMappings: Reading<UpnpMapping[]> = { kind: 'reading', id: 'upnpMappings', pollMs: 10_000 }

export const isSamePort = (one: UpnpPort, other: UpnpPort): boolean =>
  one.protocol === other.protocol && one.externalPort === other.externalPort

/** Closes a port. Its terminal may open it again. */
export const removeUpnpMapping: Command<UpnpPort> = {
  kind: 'command',
  id: 'removeUpnpMapping',
  blank: { protocol: 'tcp', externalPort: null },
  rules: () => ({ protocol: oneOf(['tcp', 'udp'] as const), externalPort: parsePort }),
  shownBy: upnpMappings,
  isDone: (port, mappings: UpnpMapping[]) => !mappings.some((mapping) => isSamePort(mapping, port)),
}
