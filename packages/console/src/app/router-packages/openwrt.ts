import type { RouterPackage } from '@router/console-kit/manifests'
import { reading, type Subjects } from '@router/console-kit/openwrt'
import type { PackageState } from './model'

/** A package is known by a file of its own. Its settings prove nothing: they outlast a removal and an upgrade. */
export const packageBindings = (packages: readonly RouterPackage[]): Subjects => ({
  routerPackages: reading<PackageState>(async (router) => {
    const stat = (path: string) => router.readIfThere('file', 'stat', { path })
    // A snapshot's or a vendor's version number does not tell which package manager it has.
    const [apk, ...found] = await Promise.all(['/usr/bin/apk', ...packages.map(({ file }) => file)].map(stat))
    return { manager: apk ? 'apk' : 'opkg', missing: packages.flatMap(({ name }, index) => (found[index] ? [] : name)) }
  }),
})
