import type { Host } from '../harness/host'
import { until } from '../harness/process'
import type { AtModem } from './at-modem'

/** What ModemManager calls the place of the scripted modem. */
export const MODEM_DEVICE = '/virtual/lab'

// Where mmcli looks for the system's bus. This /run is the test host's own.
const BUS = 'unix:path=/run/dbus/system_bus_socket'
const NAME = 'org.freedesktop.ModemManager1'

const BUS_CONFIG = `<busconfig>
  <listen>${BUS}</listen>
  <auth>EXTERNAL</auth>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>`

// On a session bus it asks no PolicyKit, and without udev it sees no modem of the machine's.
const TEST_MODE = ['session', 'enable', 'no-udev', 'no-qrtr', 'no-suspend-resume'].map((flag) => `--test-${flag}`)

/** Starts a bus and ModemManager on a host, and waits until that lists the modem. It is then locked or disabled. */
export async function startModemManager(host: Host, modem: AtModem, ...flags: string[]): Promise<void> {
  await host.write('/run/dbus/bus.conf', BUS_CONFIG)
  await host.start('dbus-daemon', '--config-file=/run/dbus/bus.conf', '--print-address').printed(BUS)
  host.start('env', `DBUS_SESSION_BUS_ADDRESS=${BUS}`, 'ModemManager', '--no-auto-scan', ...TEST_MODE, ...flags)
  await addModem(host, modem, MODEM_DEVICE)
}

/** Hands a running ModemManager a modem, for a place below `/virtual`. */
export async function addModem(host: Host, { socketPath }: AtModem, device: string): Promise<void> {
  const method = [`--dest=${NAME}`, `/${NAME.replaceAll('.', '/')}`, `${NAME}.Test.SetProfile`]
  const profile = [`string:${device.replace('/virtual/', '')}`, 'string:generic', `array:string:${socketPath}`]
  const offer = () => host.run('dbus-send', '--system', '--print-reply', ...method, ...profile)
  await until('ModemManager to take the modem', async () => !(await offer()).code)
  await until('the modem to be listed', async () => !(await host.run('mmcli', '-m', device)).code)
}
