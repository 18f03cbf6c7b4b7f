import type { Terminal } from './model'

/** Merges lists by MAC in one pass. Where they disagree, the later list wins. */
export function joinTerminals(...lists: (readonly Partial<Terminal>[] | undefined)[]): Terminal[] {
  const byMac = new Map<string, Terminal>()
  for (const entry of lists.flat()) {
    const mac = entry?.mac
    // An ARP table lists an address that did not answer under a MAC of zeros.
    if (mac && mac !== '00:00:00:00:00:00') byMac.set(mac, { ...byMac.get(mac), ...entry, mac })
  }
  return [...byMac.values()]
}
