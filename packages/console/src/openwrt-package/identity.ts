import { UserError } from '../user-error'

/** What a package is called, everywhere that it needs a name. */
export interface Identity {
  /** Its folder under `/www`. */
  folder: string
  /** The package's own name. */
  name: string
  version: string
  title: string
  /** The script that tells uhttpd about it. */
  setup: string
  /** uhttpd's header rules. */
  handler: string
  /** Lists what sysupgrade keeps. */
  keepFile: string
  /** Names the build that was installed last. Neither an upgrade nor a backup carries it. */
  buildFile: string
}

/** What the back end calls into. An image with LuCI has all of them. */
export const DEPENDENCIES = [
  'uhttpd',
  'uhttpd-mod-ubus',
  'rpcd',
  'rpcd-mod-file',
  'rpcd-mod-iwinfo',
  'rpcd-mod-luci',
  'cgi-io',
  'luci-base',
]

const TAKEN = ['cgi-bin', 'luci', 'luci-static', 'ubus']

export const slugOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '')

export function describePackage(brandName: string, version: string, folder = slugOf(brandName)): Identity {
  if (!/^[a-z\d][a-z\d-]{0,31}$/.test(folder))
    throw new UserError(`"${folder || brandName}" cannot name a package. Give --name up to 32 of a-z, 0-9 and "-".`)
  if (TAKEN.includes(folder)) throw new UserError(`/${folder} belongs to OpenWrt. Give --name another.`)
  // apk takes fewer forms than opkg.
  if (!/^\d+(\.\d+)*$/.test(version))
    throw new UserError(`"${version}" is no package version. Give --release numbers and dots, such as 1.2.0.`)
  const name = `${folder}-console`
  // It goes into a control file and a Makefile.
  const title = `${brandName.replace(/[^\p{L}\p{N}.-]+/gu, ' ').trim()} web console`
  return {
    folder,
    name,
    version,
    title,
    setup: `/usr/libexec/${name}`,
    handler: `/usr/share/${name}.uhttpd.json`,
    keepFile: `/lib/upgrade/keep.d/${name}`,
    buildFile: `/usr/share/${name}.build`,
  }
}

/** The name of a role's rpcd group. */
export const groupOf = ({ name }: Identity, role: string): string => `${name}-${role}`
