import { consoleModem } from '../modems/script'
import type { RouterPackage } from './router-package'

/** ModemManager. It holds the modem of each interface with the protocol `modemmanager`. */
export const modemmanager: RouterPackage = {
  files: { '/usr/bin/mmcli': 'ELF' },
  objects: { 'console-modem': consoleModem },
}
