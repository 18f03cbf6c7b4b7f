import type { Reading } from '@router/console-kit/device'

export type PackageManager = 'opkg' | 'apk'

export interface PackageState {
  manager: PackageManager
  /** Of those that the image's features name. */
  missing: string[]
}

/** Which of its features' packages an OpenWrt router lacks. */
export const routerPackages: Reading<PackageState> = { kind: 'reading', id: 'routerPackages' }

/** The lists of packages lie in memory, so a router has none until they are fetched. */
export const installCommand = (manager: PackageManager, names: readonly string[]): string =>
  `${manager} update && ${manager} ${manager === 'apk' ? 'add' : 'install'} ${names.join(' ')}`
