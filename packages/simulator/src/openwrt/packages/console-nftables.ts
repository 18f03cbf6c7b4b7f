import type { RouterPackage } from './router-package'

const LOADER = '/usr/libexec/console-nftables'

/** The console's own loader of nftables tables. Every part counts as loaded, unless its state file says otherwise. */
export const consoleNftables: RouterPackage = {
  files: { [LOADER]: '#!/bin/sh\n' },
  objects: {},
  programs: {
    [LOADER]: ([, part], { files }) => ({ stdout: files[`/var/run/console-nftables/${part}.state`] ?? 'loaded\n' }),
  },
}
