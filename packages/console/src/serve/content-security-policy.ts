import type { Brand } from '../brand/brand'

const OWN_ORIGIN_ONLY = "default-src 'self'"

/** What a server of the console sends. Only a header can forbid framing. */
export const CONTENT_SECURITY_POLICY = `${OWN_ORIGIN_ONLY}; frame-ancestors 'none'`

/** What the page states itself, because busybox httpd can send no header. It admits the hosts that the brand names. */
export function pagePolicy({ menuUrl, wire }: Pick<Brand, 'menuUrl' | 'wire'>): string {
  const origins = [menuUrl, wire?.url].flatMap((url) => /^(https?:)?\/\/[^/?#\s";]+/i.exec(url ?? '')?.[0] ?? [])
  const sources = [...new Set(origins)].map((origin) => origin.replace(/^\/\//, ''))
  return sources.length ? `${OWN_ORIGIN_ONLY}; connect-src 'self' ${sources.join(' ')}` : OWN_ORIGIN_ONLY
}
