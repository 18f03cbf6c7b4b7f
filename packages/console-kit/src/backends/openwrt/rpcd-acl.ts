import { NOTE_PATH } from './change-note'
import { TURN_PATH } from './turn'
import { CONFIG_NAMES } from './uci'

/** Rights by scope: a list of objects, or the functions of each object. */
type Grants = Readonly<Record<string, readonly string[] | Readonly<Record<string, readonly string[]>>>>

/** One group of an rpcd ACL file. */
export interface RpcdAcl {
  readonly description: string
  readonly read: Grants
  readonly write: Grants
}

const exec = (...commandLines: string[]) => Object.fromEntries(commandLines.map((line) => [line, ['exec']]))

const UQMI = '/sbin/uqmi -s -t 3000 -d /dev/cdc-wdm[0-9]'

/**
 * What the back end calls, and nothing else. Even root needs it, under a group name, in `/usr/share/rpcd/acl.d/`.
 *
 * @example
 * writeFileSync('dashboard.json', JSON.stringify({ dashboard: rpcdAcl }))
 */
export const rpcdAcl: RpcdAcl = {
  description: 'Web console',
  read: {
    ubus: {
      session: ['access', 'destroy'],
      uci: ['get', 'changes'],
      system: ['board', 'info'],
      file: ['read', 'exec'],
      log: ['read'],
      luci: ['getFeatures'],
      'luci-rpc': ['getDHCPLeases', 'getWirelessDevices'],
      'network.interface': ['dump'],
      'network.device': ['status'],
      iwinfo: ['assoclist', 'countrylist', 'freqlist', 'info', 'scan', 'txpowerlist'],
      modemmanager: ['info'],
    },
    uci: CONFIG_NAMES,
    file: {
      '/proc/stat': ['read'],
      [NOTE_PATH]: ['read'],
      '/etc/crontabs/root': ['read'],
      ...exec(
        '/sbin/ip -4 neigh show',
        ...['signal-info', 'serving-system', 'imei', 'iccid'].map((fact) => `${UQMI} --get-${fact}`),
      ),
    },
  },
  write: {
    ubus: {
      uci: ['set', 'add', 'delete', 'order', 'revert', 'apply', 'confirm'],
      system: ['reboot', 'validate_firmware_image'],
      file: ['write', 'remove'],
      luci: ['setPassword'],
    },
    uci: CONFIG_NAMES,
    'cgi-io': { backup: ['read'], upload: ['write'] },
    file: {
      [NOTE_PATH]: ['write'],
      [TURN_PATH]: ['read', 'write'],
      '/tmp/firmware.bin': ['write'],
      '/tmp/backup.tar.gz': ['write'],
      '/etc/crontabs/root': ['write'],
      ...exec(
        '/etc/init.d/cron reload',
        '/sbin/firstboot -r -y',
        '/sbin/sysupgrade /tmp/firmware.bin',
        '/sbin/sysupgrade -n /tmp/firmware.bin',
        '/bin/tar -tzf /tmp/backup.tar.gz',
        '/sbin/sysupgrade --restore-backup /tmp/backup.tar.gz',
        // A pattern cannot keep further arguments out of the host's place, so these are not for readers.
        '/bin/ping -[46] -c 4 -W 2 *',
        '/bin/traceroute -[46] -n -q 1 -w 1 -m 20 *',
        '/usr/bin/nslookup -type=a*',
        '/usr/bin/wget -[46] -T 10 -O /dev/null http://*',
      ),
    },
  },
}
