import { readFileSync } from 'node:fs'
import type { Host } from '../harness/host'

// Stands in for uci, netifd and iwinfo, as far as the repeater's script asks them. There is no radio.

const SOURCE = new URL('../../src/features/station/router/console-repeater.sh', import.meta.url)
const APPLETS = 'sh cat grep md5sum mkdir rm sed'

const TOOLS = {
  // Each change that is not committed is a file.
  uci: `[ "$1" != -q ] || shift
    option=\${2#wireless.console_repeater.}
    case $1 in
    get) cat /run/staged/$option 2>/dev/null || sed -n "s/.*option $option '\\(.*\\)'/\\1/p" /etc/config/wireless | grep . ;;
    set) echo \${option#*=} >/run/staged/\${option%=*} ;;
    revert) rm -f /run/staged/$option ;;
    *) exit 1 ;;
    esac`,
  ubus: `case "$2 $3" in
    'network.interface.console_repeater status') cat /run/joined ;;
    'iwinfo scan') cat /run/heard ;;
    'network reload') cat /run/staged/disabled >/run/applied 2>/dev/null || true ;;
    esac`,
  jsonfilter: 'cat',
  logger: '',
}

/** A router with the pack's script, which runs in busybox. */
export async function installRepeater(host: Host) {
  await host.sh(`mkdir -p /var/bin /run/staged; touch /run/joined /run/heard /run/applied
    for applet in ${APPLETS}; do ln -s $(command -v busybox) /var/bin/$applet; done`)
  await Promise.all([
    host.write('/var/script', readFileSync(SOURCE, 'utf8')),
    ...Object.entries(TOOLS).map(([name, text]) => host.write(`/var/bin/${name}`, `#!/var/bin/sh\n${text}\n`, '755')),
  ])
  return {
    setJoined: (isJoined: boolean) => host.write('/run/joined', `${isJoined}\n`),
    setHeard: (...names: string[]) => host.write('/run/heard', names.join('\n')),
    /** Lets some of the script's rounds pass, and says whether netifd then runs the station. */
    async runsAfter(rounds: number) {
      const applied = await host.sh(`for round in $(seq ${rounds}); do PATH=/var/bin sh /var/script check; done
        cat /run/applied`)
      return !applied
    },
  }
}
