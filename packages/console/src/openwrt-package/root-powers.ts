import { aclOf, type Rights, type RpcdGrants } from '@router/console-kit/manifests'

/** Each matches a right, written as `scope object action`, that leads to root. The first match counts. */
const POWERS: readonly (readonly [right: RegExp, power: string])[] = [
  [/^file \/sbin\/sysupgrade (--restore-backup|-r) .* exec$/, 'restore a backup, which can replace any file'],
  [/^file \/sbin\/sysupgrade\b.* exec$/, 'flash firmware'],
  [/^file \/sbin\/(firstboot|jffs2reset)\b.* exec$/, "reset the router, and with it root's password"],
  [/^cgi-io backup read$/, 'download a backup, with the password hashes and SSH keys'],
  [/^file \/etc\/crontabs\/.* write$/, "write root's crontab"],
  [/^ubus luci (setPassword|\*)$/, "set any user's password"],
  [/^ubus (\*|service|session) (\*|set|add|grant|create)$/, 'start programs or grant itself rights'],
  [/^file \/etc\/openvpn\/.* write$/, 'write an OpenVPN profile, which can name a script or a plugin to run'],
  [/^file (\*|\/\*|\/(etc|bin|sbin|lib|usr|www|root)\/.*) write$/, 'write files of the system'],
  [/^file \/usr\/bin\/(wget|curl)( .*\*.*)? exec$/, 'give a download further arguments, and so write any file'],
  [/^file (\S*\*|\S*\/(a?sh|bash|lua|ucode|uci|ubus|opkg|apk))( .*\*.*)? exec$/, 'run any command'],
  [/^uci (\*|rpcd|uhttpd|dropbear) write$/, 'change /etc/config/$1, which says who may do what'],
  [
    /^uci (firewall|network|dhcp|watchcat|ddns|sqm|openvpn) write$/,
    'change /etc/config/$1, which can name a script to run',
  ],
  [/^uci (system|upnpd) write$/, 'change /etc/config/$1, which can name any file to write'],
]

function rightsOn(side: 'read' | 'write', rights: Rights): string[] {
  return Object.entries(rights).flatMap(([scope, objects]) => {
    if (Array.isArray(objects)) return objects.map((object) => `${scope} ${object} ${side}`)
    return Object.entries<readonly string[]>(objects as Record<string, string[]>).flatMap(([object, actions]) =>
      actions.map((action) => `${scope} ${object} ${action}`),
    )
  })
}

/** All that these grants allow, each as `scope object action`. */
export function rightsIn(grants: readonly { readonly rpcd: RpcdGrants }[]): string[] {
  const { read, write } = aclOf(grants)
  return [...rightsOn('read', read), ...rightsOn('write', write)]
}

/** How a right leads to root, if it is known to. */
export function powerOf(right: string): string | undefined {
  const known = POWERS.find(([pattern]) => pattern.test(right))
  return known && right.replace(...known)
}
