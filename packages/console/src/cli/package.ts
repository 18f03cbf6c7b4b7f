import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { loadBrand } from '../brand/load-brand'
import { packagesOf } from '../features/router-packages'
import { licenceNotices } from '../firmware/licences'
import { checkOutputIsFolder } from '../firmware/write-firmware'
import { apk, apkFileName, whyNoApk } from '../openwrt-package/apk'
import { ipk, tarball } from '../openwrt-package/archives'
import { FEED_MARK, feedMakefile } from '../openwrt-package/feed'
import { describePackage, groupOf } from '../openwrt-package/identity'
import { payloadOf } from '../openwrt-package/payload'
import { replaceOwnFiles } from '../own-files'
import { UserError } from '../user-error'
import { compileWithinBudget } from './build'

export interface PackageOptions {
  out: string
  name?: string
  release: string
  menu?: string
}

function filesBelow(folder: string): string[] {
  if (!existsSync(folder)) return []
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesBelow(join(folder, entry.name)) : join(folder, entry.name),
  )
}

/** Builds a brand for OpenWrt, and writes it in the forms that OpenWrt installs. */
export async function packageBrand(folder: string, { out, name, release, menu }: PackageOptions): Promise<void> {
  const brand = await loadBrand(folder, 'openwrt')
  const identity = describePackage(brand.name, release, name)
  const feed = join(out, 'feed', identity.name)
  const makefile = join(feed, 'Makefile')
  checkOutputIsFolder(out)
  if (existsSync(feed) && !(existsSync(makefile) && readFileSync(makefile, 'utf8').startsWith(FEED_MARK)))
    throw new UserError(`${feed} exists, and is no earlier package. Give --out another folder.`)

  const firmware = await compileWithinBudget(brand, menu)
  const payload = payloadOf(firmware, identity, brand)
  const base = join(out, `${identity.name}_${release}`)
  const optional = packagesOf(firmware.features).map(({ name }) => name)
  const apkFile = join(out, apkFileName(identity))
  const noApk = whyNoApk()
  const written = new Map<string, Uint8Array | string>([
    [`${base}_all.ipk`, ipk(payload, identity, optional)],
    ...(noApk ? [] : [[apkFile, apk(payload, identity, optional)] as const]),
    [`${base}.tar.gz`, tarball(payload)],
    [`${base}.licences.txt`, licenceNotices(firmware)],
    [makefile, feedMakefile(identity, optional)],
  ])
  replaceOwnFiles({
    files: [
      ...[...written].map(([path, content]) => ({ path, content })),
      ...payload.map(({ path, content, executable }) => ({
        path: join(feed, 'files', path),
        content,
        mode: executable ? 0o755 : 0o644,
      })),
    ],
    // The names of the assets change with each build. An earlier .apk of this release would hold another build.
    stale: [...filesBelow(join(feed, 'files')), apkFile],
    record: join(out, `${identity.name}.sha256`),
  })
  for (const path of written.keys()) console.log(`Wrote ${relative('.', path)}`)
  if (noApk) console.log(`Wrote no .apk for OpenWrt 25.12. ${noApk}`)
  console.log(`Once installed, the console is at /${identity.folder}/ on the router.`)
  for (const role of Object.keys(brand.roles ?? {}))
    console.log(`A login gets the role ${role} with the rpcd group ${groupOf(identity, role)}.`)
  for (const { id, pack = id, packages } of firmware.features)
    if (packages?.length) console.log(`Optional packages for ${pack}: ${packages.map(({ name }) => name).join(', ')}`)
}
