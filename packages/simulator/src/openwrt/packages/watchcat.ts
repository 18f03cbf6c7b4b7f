import { uciFile } from '../configurations/notation'
import type { RouterPackage } from './router-package'

/** watchcat, which is armed as soon as it is installed. Here it never acts. */
export const watchcat: RouterPackage = {
  files: {
    '/usr/bin/watchcat.sh': '#!/bin/sh\n',
    '/etc/config/watchcat': uciFile([
      'watchcat',
      { period: '6h', mode: 'ping_reboot', pinghosts: '8.8.8.8', forcedelay: '30' },
    ]),
  },
  objects: {},
}
