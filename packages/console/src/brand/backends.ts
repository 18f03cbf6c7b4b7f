import type { BackendName } from '@router/console-kit/manifests'
import type { Brand } from './brand'

export const BACKENDS = ['webapi', 'openwrt'] as const satisfies readonly BackendName[]

export type { BackendName }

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
    fileTypes: { firmware: ['.bin', '.itb', '.img', '.img.gz', '.tar', '.trx'], ...brand.fileTypes },
  }
}

export const backendProblems = (brand: Brand): string[] =>
  (['wire', 'simulator'] as const).flatMap((key) =>
    brand.backend === 'openwrt' && brand[key] ? `${key}: This is for the webapi back end. Remove it, or backend.` : [],
  )
