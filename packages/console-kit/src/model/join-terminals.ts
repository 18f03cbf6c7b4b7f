import type { Neighbour } from './neighbours'

/** Merges lists by MAC in one pass. Where they disagree, the later list wins. */
export function joinTerminals<Entry extends Neighbour>(
  ...lists: (readonly Entry[] | undefined)[]
): (Entry & { mac: string })[] {
  const byMac = new Map<string, Entry & { mac: string }>()
  for (const entry of lists.flat()) {
    const mac = entry?.mac
    // An ARP table lists an address that did not answer under a MAC of zeros.
    if (entry && mac && mac !== '00:00:00:00:00:00') byMac.set(mac, { ...byMac.get(mac), ...entry, mac })
  }
  return [...byMac.values()]
}
