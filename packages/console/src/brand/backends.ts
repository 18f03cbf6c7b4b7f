import type { Resource } from '@router/console-kit/device'
import { openwrt } from '@router/console-kit/openwrt'
import { SCREENS } from '../screens/all'
import type { Brand } from './brand'

export const BACKENDS = ['webapi', 'openwrt'] as const

export type BackendName = (typeof BACKENDS)[number]

/** Whom each simulator signs in. */
export const SIMULATOR_LOGIN: Record<BackendName, string> = { webapi: 'admin / admin', openwrt: 'root / admin' }

// Twins of other screens, which a webapi device picks between in its menu file.
const TWINS = ['/network/sims', '/service/dispatch']

/** The routes of the screens that cannot work on OpenWrt. */
export function routesWithoutOpenwrt(): string[] {
  const backend = openwrt({ url: '/' })
  const isServed = (id: string) => backend.driver({ id } as Resource)
  return SCREENS.flatMap(({ route, needs }) => (TWINS.includes(route) || !needs.every(isServed) ? route : []))
}

/** A brand as it is built for one back end. */
export function forBackend<Given extends Partial<Brand>>(
  brand: Given,
  backend: BackendName = brand.backend ?? 'webapi',
): Given & { backend: BackendName } {
  if (backend === 'webapi') return { ...brand, backend }
  return {
    factoryAddress: '192.168.1.1',
    ...brand,
    backend,
    wire: undefined,
    simulator: undefined,
    omit: [...(brand.omit ?? []), ...routesWithoutOpenwrt()],
    fileTypes: { firmware: ['.bin', '.itb', '.img', '.img.gz', '.tar', '.trx'], ...brand.fileTypes },
  }
}

export const backendProblems = (brand: Brand): string[] =>
  (['wire', 'simulator'] as const).flatMap((key) =>
    brand.backend === 'openwrt' && brand[key] ? `${key}: This is for the webapi back end. Remove it, or backend.` : [],
  )
