import { hostsOf } from '../lan'
import type { Program } from '../machine'
import type { RouterPackage } from './router-package'

const LOADER = '/usr/libexec/console-nftables'
const NFT = '/usr/sbin/nft'
const TIMEOUT_SECONDS = 14 * 86_400

/** `nft -j list set`, for the MACs that were seen. The NAS has been asleep for two hours. */
const listSeen: Program = (_, machine) => {
  const elem = hostsOf(machine).map(({ name, mac }) => ({
    elem: { val: mac, expires: TIMEOUT_SECONDS - (name === 'nas' ? 7200 : 3) },
  }))
  const set = { family: 'inet', name: 'macs', table: 'console_seen', timeout: TIMEOUT_SECONDS, elem }
  return { stdout: JSON.stringify({ nftables: [{ metainfo: { json_schema_version: 1 } }, { set }] }) }
}

/** The console's own loader of nftables tables. Every part counts as loaded, unless its state file says otherwise. */
export const consoleNftables: RouterPackage = {
  files: { [LOADER]: '#!/bin/sh\n', [NFT]: 'ELF' },
  objects: {},
  programs: {
    [NFT]: listSeen,
    [LOADER]: ([, part], { files }) => ({ stdout: files[`/var/run/console-nftables/${part}.state`] ?? 'loaded\n' }),
  },
}
