import { usageCounts, usageFeature } from '../../src/features/usage/device'
import usage from '../../src/features/usage/feature'
import { type Fetch, openConsole } from '../harness/console'
import type { Host } from '../harness/host'
import { until } from '../harness/process'
import { type Firewall, installFirewall } from './fw4'

const SCRIPT = '/usr/libexec/console-usage'

const STAND_INS = {
  '/var/bin/date': 'exec /bin/busybox date -d "$(cat /etc/clock)" "$@"',
  // Each interface has a device of its own name, unless it is down.
  '/var/bin/ifstatus': '[ -e "/etc/down.$1" ] || echo "{ \\"l3_device\\": \\"$1\\" }"',
  '/var/bin/sync': ':',
  '/etc/init.d/cron': ':',
  '/etc/init.d/console-usage': ':',
}

/** The simulator still checks the rights, and the script on the host gives the answer. */
const reportFrom =
  ({ ash }: Firewall) =>
  (fetch: Fetch): Fetch =>
  async (url, init) => {
    const calls: { params: [string, string, string, { command?: string }] }[] = await new Response(init?.body).json()
    const replies: { result?: unknown[] }[] = await (await fetch(url, init)).json()
    for (const [index, reply] of replies.entries())
      if (reply.result && calls[index]?.params[3].command === SCRIPT)
        reply.result = [0, { code: 0, stdout: await ash(`${SCRIPT} report`) }]
    return Response.json(replies)
  }

/** A host with the pack's scripts and real vnstat. Its `/etc` plays the flash, and `/etc/clock` the router's clock. */
export async function installMeter(host: Host) {
  await host.sh(`mkdir /var/bin
    echo '2027-02-27 10:00' >/etc/clock
    for applet in mv tail sleep; do ln -s $(command -v busybox) /var/bin/$applet; done
    for program in flock vnstat vnstatd; do ln -s $(command -v $program) /var/bin/$program; done`)
  // A host has no /lib of its own.
  const routerFiles = usage.routerFiles?.filter(({ path }) => !path.startsWith('/lib/'))
  const firewall = await installFirewall(host, [{ ...usage, routerFiles }])
  // The link would lead the stand-in's text into busybox itself.
  await host.sh('rm /var/bin/date')
  await Promise.all(
    Object.entries(STAND_INS).map(([path, text]) => host.write(path, `#!/var/bin/sh\n${text}\n`, '755')),
  )
  // vnstat looks every 20 s, and its program shows only what it has saved.
  await host.sh(`rm -rf /run/console-usage /etc/console-usage.ledger
    printf 'UpdateInterval 2\\nPollInterval 2\\n' >>${SCRIPT}.d/vnstat.conf`)

  const { device } = await openConsole(reportFrom(firewall), [usageFeature])

  return {
    ...firewall,
    run: (action: string) => firewall.ash(`${SCRIPT} ${action}`),
    report: () => device.read(usageCounts),
    setClock: (localTime: string) => host.write('/etc/clock', localTime),
    /** Runs the command of the script's line in the crontab. */
    runCronJob: () => firewall.ash(`$(sed -n 's|^\\*/5 \\* \\* \\* \\* ||p' /etc/crontabs/root)`),
    /** Waits until vnstatd has read the counters again. */
    async vnstatLooks() {
      const sleeps = async () =>
        Number(await host.sh("awk '/^voluntary/ { print $2 }' /proc/$(cat /run/console-usage/vnstat.pid)/status"))
      await until('vnstatd to start', () => sleeps().catch(() => 0))
      const before = await sleeps()
      await until('vnstatd to look', async () => (await sleeps()) > before + 1)
    },
    /** Loses all that lies in memory, as a restart does. */
    forget: () => host.sh('nft flush ruleset; rm -rf /run/console-usage /run/console-nftables'),
  }
}
