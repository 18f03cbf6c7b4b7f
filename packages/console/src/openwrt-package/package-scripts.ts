import type { Identity } from './identity'
import { markBuiltIn } from './setup-script'

/** The moments at which a package manager runs a script, by opkg's names. */
export type Hook = 'postinst' | 'prerm' | 'postrm'

/** `IPKG_INSTROOT` is the root of an image that is being built, which has no uhttpd to tell. */
const script = (onRouter: string, inImage = ':'): string =>
  `#!/bin/sh\nif [ -n "$IPKG_INSTROOT" ]; then\n\t${inImage}\nelse\n\t${onRouter}\nfi\n`

export const packageScripts = ({ setup, folder, keepFile }: Identity): Record<Hook, string> => ({
  postinst: script(`${setup} enable`, markBuiltIn(`$IPKG_INSTROOT${keepFile}`)),
  prerm: script(`${setup} disable`),
  // A restored backup may have brought other assets. During an upgrade of the package, the setup script is there.
  postrm: script(`[ -e ${setup} ] || { rm -rf /www/${folder}/assets; rmdir /www/${folder} 2>/dev/null; true; }`),
})
