import { createHash } from 'node:crypto'
import { aclOf } from '@router/console-kit/manifests'
import type { GzippedFirmware } from '../firmware/gzip-files'
import { headerPolicy } from '../serve/content-security-policy'
import { ACCOUNT_SCRIPT, ACCOUNT_SCRIPT_PATH } from './account-script'
import { groupOf, type Identity } from './identity'
import type { PayloadFile } from './payload-file'
import { type RoleSource, roleGroupsOf, rootGrantsOf } from './role-groups'
import { routerFilesOf, servicesOf } from './router-files'
import { bootScript, setupScript } from './setup-script'

const COMPRESSED = /^assets\/.*\.(js|css|txt|svg)$/

// The browser has stored the assets without their label, and a plain reload would use them again.
const NOT_SET_UP: Readonly<Record<string, string>> = {
  en: 'The web server is not set up for this console. Run this on the router, then clear the browser’s cache:',
  de: 'Der Webserver ist für diese Oberfläche nicht eingerichtet. Führen Sie dies auf dem Router aus und leeren Sie dann den Browser-Cache:',
  fr: 'Le serveur web n’est pas configuré pour cette interface. Exécutez ceci sur le routeur, puis videz le cache du navigateur\u00a0:',
  zh: 'Web 服务器尚未针对此管理界面进行配置。请在路由器上运行以下命令，然后清除浏览器缓存：',
}

/** Without the handler, no script or style can be read. The page then says so; the stylesheet hides that. */
function withSetupNotice(path: string, content: Buffer, { setup }: Identity, languages: readonly string[]): Buffer {
  if (path.endsWith('.css')) return Buffer.from(`${content}#app>aside{display:none}`)
  if (path !== 'index.html') return content
  const offered = Object.keys(NOT_SET_UP).filter((language) => languages.includes(language))
  const lines = (offered.length ? offered : ['en']).map(
    (language) => `<p lang="${language}">${NOT_SET_UP[language]}</p>`,
  )
  return Buffer.from(
    `${content}`.replace('</div></body>', `<aside>${lines.join('')}<code>${setup} enable</code></aside>$&`),
  )
}

/** uhttpd neither compresses nor picks up `.gz` files, so assets are stored compressed and labelled by a handler. */
function handlerOf({ folder }: Identity, paths: readonly string[], policy: string): object {
  // Headers go on a 404 too, so only files that exist are labelled and cached.
  const when = (names: readonly string[], ...commands: string[][]) => [
    'if',
    ['regex', 'REQUEST_URI', `^/${folder}/(${names.join('|').replaceAll('.', '[.]')})([?].*)?$`],
    commands,
  ]
  const assets = paths.filter((path) => path.startsWith('assets/'))
  // Only the first element of `request` runs.
  return {
    request: [
      [
        // The whole folder, because the URI is matched undecoded and `%69ndex.html` is the page too.
        when(['[^?]*'], ['add-header', 'Content-Security-Policy', policy]),
        when(assets, ['add-header', 'Cache-Control', 'max-age=31536000, immutable']),
        when(
          assets.filter((path) => COMPRESSED.test(path)),
          ['add-header', 'Content-Encoding', 'gzip'],
        ),
        // uhttpd would answer "not modified" for the page of another build.
        when(['(index.html)?', 'menu_conf.json'], ['no-cache'], ['add-header', 'Cache-Control', 'no-cache']),
      ],
    ],
  }
}

function checksumOf(files: readonly PayloadFile[]): string {
  const hash = createHash('sha256')
  for (const { content } of files) hash.update(content)
  return hash.digest('hex')
}

/** Everything that the package puts on a router. */
export function payloadOf(
  { files, gzipped, features }: GzippedFirmware,
  identity: Identity,
  brand: RoleSource & { languages: readonly string[] },
): PayloadFile[] {
  const { folder, name, title, version, setup, handler, keepFile, buildFile } = identity
  const text = (path: string, content: string, executable?: boolean) => ({
    path,
    content: Buffer.from(content),
    executable,
  })
  const json = (path: string, value: object) => text(path, `${JSON.stringify(value)}\n`)

  // For `check`.
  const acl = aclOf([...features, { rpcd: { read: { file: { [keepFile]: ['read'] } } } }, ...rootGrantsOf(brand)])
  const roleGroups = roleGroupsOf(brand, features).map(({ role, acl }) => [
    groupOf(identity, role),
    { ...acl, description: `${title}, as ${role}` },
  ])

  const payload: PayloadFile[] = [
    ...[...files].map(([path, file]) => {
      const content = withSetupNotice(path, file, identity, brand.languages)
      return {
        path: `/www/${folder}/${path}`,
        content: (COMPRESSED.test(path) && gzipped.get(path)) || content,
      }
    }),
    json(`/usr/share/rpcd/acl.d/${name}.json`, {
      [name]: { ...acl, description: title },
      ...Object.fromEntries(roleGroups),
    }),
    ...(brand.roles ? [text(ACCOUNT_SCRIPT_PATH, ACCOUNT_SCRIPT, true)] : []),
    ...routerFilesOf(features, identity),
    json(handler, handlerOf(identity, [...files.keys()], headerPolicy(features))),
    text(`/etc/uci-defaults/90-${name}`, bootScript(identity)),
  ]
  const paths = payload.map(({ path }) => path)
  const kept = [`/www/${folder}/`, ...paths.filter((path) => !path.startsWith('/www/')), setup, keepFile]
  return [
    ...payload,
    text(setup, setupScript(identity, [...paths, setup, keepFile, buildFile], servicesOf(features, identity)), true),
    text(keepFile, `${kept.join('\n')}\n`),
    text(buildFile, `${version} ${checksumOf(payload)}\n`),
  ]
}
