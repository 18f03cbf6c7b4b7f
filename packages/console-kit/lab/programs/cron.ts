import type { Host } from '../harness/host'
import { until } from '../harness/process'

const LOG = '/run/commands'
const OVER = '/run/over'
export const PAM = ['auth', 'account', 'session'].map((step) => `${step} required pam_permit.so\n`).join('')

/** Leaves a job nothing on its PATH but scripts that note their own command line. */
async function disarm(host: Host) {
  await host.sh(`cp "$(command -v cron)" /run/cron; mount -t tmpfs lab /sbin; : >${LOG}`)
  for (const name of ['reboot', 'sleep', 'touch'])
    await host.write(`/sbin/${name}`, `#!/bin/sh\necho ${name} "$@" >>${LOG}\n`, '755')
}

/** The commands that cron runs from a crontab while its clock passes a minute, given as `2027-03-14 03:05`. */
export async function commandsAt(host: Host, crontab: string, minute: string): Promise<string[]> {
  const time = Date.parse(`${minute}Z`)
  const before = new Date(time - 60_000).toISOString().slice(0, 19).replace('T', ' ')
  const after = new Date(time + 60_000)
  // This job shows that the minute is over, and that cron has read the file.
  const witness = `${after.getUTCMinutes()} ${after.getUTCHours()} * * * : >${OVER}`

  await disarm(host)
  await host.write('/etc/pam.d/cron', PAM)
  await host.write('/var/spool/cron/crontabs/root', `PATH=/sbin\n${witness}\n${crontab}`, '600')
  host.start('faketime', '-f', `@${before} x30`, '/run/cron', '-f')
  await until('the next minute', async () => !(await host.run('test', '-e', OVER)).code)
  // cron keeps a copy of itself for each job that is running.
  await until('the jobs to end', async () => !(await host.sh('busybox pidof cron')).includes(' '))
  return (await host.sh(`cat ${LOG}`)).split('\n').filter(Boolean)
}
