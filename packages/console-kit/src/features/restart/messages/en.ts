import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('restart', {
  reboot: 'Reboot',
  rebootWarning: 'The router will restart, and every terminal will be offline for about a minute.',
  reset: 'Reset',
  resetWarning:
    'Are you sure you want to restore factory settings? All settings will be erased, including the WiFi name and passwords.',
  rebooting: 'Rebooting, please wait',
  resetting: 'Restoring factory settings, please wait',
  upgrading: 'Upgrading, please wait',
  restoring: 'Restoring the configuration, please wait',
  movingLan: 'LAN reconfiguring, please wait',
  keepPower: 'Keep the power on.',
  nextAddress: 'The router will be at:',
  overdue: 'The router has not come back',
  advice: 'Check its power and your connection to it, then reload this page.',
  rebooted: 'Restart successful',
  wasReset: 'Factory reset succeeded',
  restored: 'The backup is restored, including its login password.',
  upgraded: 'Upgrade succeeded. The version is now {version:string}.',
  sameVersion:
    'The router restarted, but still has version {version:string}. Unless you reinstalled it, the upgrade failed.',
  notRestarted: 'Operation failed: the router has not restarted.',
  signInToSee: 'Whether the router has restarted is unknown until you log in.',
})
