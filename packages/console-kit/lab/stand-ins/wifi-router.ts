import { readFileSync } from 'node:fs'
import type { Host } from '../harness/host'
import { until } from '../harness/process'
import { PAM } from '../programs/cron'

export const SCRIPT = '/usr/libexec/console-wifi-times'
export const CRONTAB = '/etc/crontabs/root'
export const WIRELESS = '/etc/config/wireless'

const SOURCE = new URL('../../src/features/setup/router/wifi-times.sh', import.meta.url)
const APPLETS = 'cat cp date grep mkdir mv rm sed tail touch'

/** The settings are kept as `uci -X show` prints them. Changes lie apart until they are committed. */
const UCI = `#!/bin/sh
case "$1" in -*) shift ;; esac
now=${WIRELESS}
[ ! -e /run/staged ] || now=/run/staged
case "$1" in
show) cat $now ;;
get) sed -n "s/^$2='\\(.*\\)'$/\\1/p" $now | grep . ;;
set) { grep -v "^\${2%%=*}=" $now; echo "\${2%%=*}='\${2#*=}'"; } >/run/next && mv /run/next /run/staged ;;
delete) grep -v "^$2=" $now >/run/next && mv /run/next /run/staged ;;
commit) [ ! -e /run/staged ] || mv /run/staged ${WIRELESS} ;;
esac
`

// A job gets none of cron's environment, so the crontab gives it the router's clock.
const RELOAD_CRON = `#!/bin/sh
{ cat /run/environment; echo '* * * * * echo >>/run/minutes'; cat ${CRONTAB} 2>/dev/null; } >/var/spool/cron/next
/bin/chmod 600 /var/spool/cron/next
mv /var/spool/cron/next /var/spool/cron/crontabs/root
`

/** A file of `/etc/config` as `uci -X show` prints it. */
export function shown(config: string, text = ''): string {
  let section = ''
  const lines = [...text.matchAll(/^\s*(config|option) (\S+) ?(.*)$/gm)].map(([, keyword, key, value = ''], index) => {
    if (keyword === 'option') return `${config}.${section}.${key}=${value}\n`
    section = value.replaceAll("'", '') || `cfg${index}`
    return `${config}.${section}=${key}\n`
  })
  return lines.join('')
}

/** A router that has just been switched on, with these files on its disk. Its shell and tools are busybox's. */
export async function bootRouter(host: Host, disk: Record<string, string>, time: string) {
  const library = (await host.sh("faketime now sh -c 'echo $LD_PRELOAD'")).trim()
  const environment = ['PATH=/sbin', `LD_PRELOAD=${library}`, 'FAKETIME_TIMESTAMP_FILE=/run/clock', 'NO_FAKE_STAT=1']
  await host.sh(`
    cp "$(command -v cron)" /run/cron
    mount -t tmpfs lab /sbin
    mount -t tmpfs lab /usr/libexec
    for applet in ${APPLETS}; do ln -s "$(command -v busybox)" /sbin/$applet; done
    mkdir -p /var/spool/cron/crontabs
    : >/run/wifi; : >/run/minutes
    mount --bind "$(command -v busybox)" "$(readlink -f /bin/sh)"`)
  const programs = {
    [SCRIPT]: readFileSync(SOURCE, 'utf8'),
    '/sbin/uci': UCI,
    '/sbin/wifi': '#!/bin/sh\necho "$@" >>/run/wifi\n',
    '/sbin/ubus': '#!/bin/sh\n[ -e /run/started ]\n',
    '/etc/init.d/cron': RELOAD_CRON,
  }
  const files = { ...disk, '/etc/pam.d/cron': PAM, '/run/environment': `${environment.join('\n')}\n` }
  await Promise.all([
    ...Object.entries(programs).map(([path, text]) => host.write(path, text, '755')),
    ...Object.entries(files).map(([path, text]) => host.write(path, text)),
  ])

  const read = (path: string) => host.sh(`cat ${path}`)
  const router = {
    read,
    /** As `2027-03-14 03:05`. */
    setClock: (minute: string) => host.sh(`echo '@${minute}:00' >/run/next-clock; mv /run/next-clock /run/clock`),
    script: (action: string) =>
      host.sh(`env ${environment.map((entry) => `'${entry}'`).join(' ')} ${SCRIPT} ${action}`),
    /** What `wifi` has been told, without repeats. */
    wifiCommands: async () =>
      (await read('/run/wifi')).split('\n').filter((word, at, all) => word && word !== all[at - 1]),
    /** Waits until cron has begun a minute and ended its jobs. */
    async nextMinute() {
      const before = (await read('/run/minutes')).length
      await until('a minute', async () => (await read('/run/minutes')).length > before + 1)
    },
  }
  await router.setClock(time)
  // As /etc/uci-defaults does, before any service runs.
  await router.script('enable')
  await host.sh(': >/run/started; /etc/init.d/cron')
  // Its minutes pass in half a second.
  host.start('faketime', '-f', '+0 x120', '/run/cron', '-f')
  return router
}
