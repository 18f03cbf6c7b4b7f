import type { Feature } from '@router/console-kit/manifests'
import type { Brand } from '../brand/brand'
import { type ApiUser, apiPathsOf } from '../features/api-paths'

const OWN_ORIGIN_ONLY = "default-src 'self'"
const NO_FRAMES = "frame-ancestors 'none'"

/** What a server of the console sends. Only a header can forbid framing. */
export const CONTENT_SECURITY_POLICY = `${OWN_ORIGIN_ONLY}; ${NO_FRAMES}`

/** What the page states itself, because busybox httpd can send no header. It admits the hosts that the brand names. */
export function pagePolicy(brand: Pick<Brand, 'menuUrl' | 'wire'> & ApiUser): string {
  const urls = [brand.menuUrl, brand.wire?.url, ...apiPathsOf(brand)]
  const origins = urls.flatMap((url) => /^(https?:)?\/\/[^/?#\s";]+/i.exec(url ?? '')?.[0] ?? [])
  const sources = [...new Set(origins)].map((origin) => origin.replace(/^\/\//, ''))
  return sources.length ? `${OWN_ORIGIN_ONLY}; connect-src 'self' ${sources.join(' ')}` : OWN_ORIGIN_ONLY
}

/** The header for an image with these features. A browser obeys both policies, so it admits their hosts too. */
export const headerPolicy = (features: readonly Pick<Feature, 'paths'>[]): string =>
  `${pagePolicy({ selection: { known: features } })}; ${NO_FRAMES}`
