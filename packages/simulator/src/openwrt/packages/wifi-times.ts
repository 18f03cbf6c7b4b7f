import { localTime } from '../../local-time'
import type { Machine } from '../machine'
import { rpcd } from '../objects/session'
import { formatUci, isTrue, optionOf, parseUci } from '../uci-file'
import type { RouterPackage } from './router-package'

export const WIFI_TIMES_SCRIPT = '/usr/libexec/console-wifi-times'

const CRONTAB = '/etc/crontabs/root'
const WIRELESS = '/etc/config/wireless'
const JOB = `* * * * * ${WIFI_TIMES_SCRIPT} tick\n`

/** The script that the console's package brings for the pack `setup`. */
export const wifiTimes: RouterPackage = { files: { [WIFI_TIMES_SCRIPT]: '#!/bin/sh\n' }, objects: {} }

const isInCrontab = ({ files }: Machine) => !!files[WIFI_TIMES_SCRIPT] && !!files[CRONTAB]?.includes(JOB)

/** Running the script with `arm`. Without its line in the crontab, no time is kept. */
export function armWifiTimes(machine: Machine): { code: number } {
  if (!machine.files[WIFI_TIMES_SCRIPT]) return { code: 127 }
  if (!isInCrontab(machine)) machine.files[CRONTAB] = (machine.files[CRONTAB] ?? '') + JOB
  return { code: 0 }
}

/** Whether the script has taken all radios down. */
export function isWifiAsleep(machine: Machine): boolean {
  if (!isInCrontab(machine)) return false
  // The script leaves the radios as they are while a save waits to be confirmed.
  const files = { ...machine.files, ...machine.router.volatile(rpcd).pending?.snapshot }
  const night = parseUci(files[WIRELESS] ?? '').find(({ name }) => name === 'console_night')
  const [start, end] = [optionOf(night, 'start'), optionOf(night, 'end')]
  const now = localTime(optionOf(machine.running('system', 'system')[0], 'timezone'))(machine.now).slice(11, 16)
  return isTrue(night, 'enabled') && (start <= end ? now >= start && now < end : now >= start || now < end)
}

/** Switches off each network whose end has come. */
export function endGuestPasses(machine: Machine): void {
  if (!isInCrontab(machine) || machine.router.volatile(rpcd).pending) return
  const sections = parseUci(machine.files[WIRELESS] ?? '')
  const due = sections.filter(({ options }) => Number(options.console_until) * 1000 <= machine.now)
  for (const { options } of due) {
    options.disabled = '1'
    delete options.console_until
  }
  if (due.length) machine.files[WIRELESS] = formatUci(sections)
}
