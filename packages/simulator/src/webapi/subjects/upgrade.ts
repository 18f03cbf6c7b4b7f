import { textOf } from '../../forms'
import { type Router, slot } from '../../router'
import { BAD_VALUE, type Fields, GET, type Operations, POST, refuse } from '../operation'

const LATEST_VERSION = '2.5.0'
const MIN_IMAGE_BYTES = 16
export const BAD_FILE = '-9'

const staged = slot('firmware', (): { version?: string } => ({}))

/** The version that an image's name holds, else the next patch version. */
const versionOf = (router: Router, name: string): string =>
  /\d+\.\d+\.\d+/.exec(name)?.[0] ?? router.version.replace(/\d+$/, (patch) => `${Number(patch) + 1}`)

function install(router: Router, version: string, { keep }: Fields): void {
  if (keep !== '0' && keep !== '1') refuse(BAD_VALUE, 'keep must be 0 or 1')
  router.goDown('upgrade', () => {
    router.version = version
    if (keep === '0') router.config = {}
  })
}

const isOutdated = (router: Router): boolean =>
  router.version.localeCompare(LATEST_VERSION, 'en', { numeric: true }) < 0

export const upgradeOperations: Operations = {
  get_sys_version: GET((router) => ({ sysversion: router.version })),
  // Any file will do as an image, so that a newcomer can try an upgrade, unless it is tiny or says it is corrupt.
  sysupgrade_upload_file: POST(async (router, { file }) => {
    const image = file instanceof Blob ? (file as File) : refuse(BAD_VALUE, 'file is missing')
    const corrupt = image.size < MIN_IMAGE_BYTES || /corrupt/i.test(image.name + (await textOf(image.slice(0, 64))))
    router.volatile(staged).version = corrupt ? undefined : versionOf(router, image.name)
    if (corrupt) refuse(BAD_FILE, 'image check failed')
  }),
  sysupgrade_execute: POST((router, fields) =>
    install(router, router.volatile(staged).version ?? refuse(BAD_FILE, 'no image'), fields),
  ),
  // Nothing is downloaded: the URL alone decides.
  url_upgrade: POST((router, fields) => {
    const path =
      /^https?:\/\/[^/]+(\/[^?#]*\.(bin|img))([?#]|$)/i.exec(`${fields.url}`)?.[1] ?? refuse('-7', 'download failed')
    if (/corrupt/i.test(path)) refuse(BAD_FILE, 'image check failed')
    install(router, versionOf(router, path), fields)
  }),
  online_upgrade_check: GET((router) => ({
    latest_version: isOutdated(router) ? LATEST_VERSION : router.version,
    upgrade_available: isOutdated(router) ? '1' : '0',
  })),
  online_upgrade_apply: POST((router, fields) =>
    isOutdated(router) ? install(router, LATEST_VERSION, fields) : refuse(BAD_VALUE, 'already the latest'),
  ),
}
