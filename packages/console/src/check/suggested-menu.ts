import type { Finding } from './inspect-device'

/** A menu file for a device. Only the device's own refusal switches a tab off: a failed read proves nothing. */
export function suggestedMenu(findings: Pick<Finding, 'flag' | 'verdict'>[]): object {
  const menu: Record<string, Record<string, number>> = { config: { show_zh: 1, online_upgrade: 0 } }
  for (const { flag, verdict } of findings)
    if (flag) menu[flag.group] = { ...menu[flag.group], [flag.key]: verdict === 'unsupported' ? 0 : 1 }
  return menu
}
