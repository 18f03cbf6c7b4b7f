/** What to do about a request that got no reply. */
export function adviceOnFailure({ cause }: { cause?: { code?: string } }): string {
  const code = cause?.code ?? 'no reply in time'
  return /CERT|SIGNATURE/.test(code)
    ? `Its certificate is not trusted (${code}). Name it in NODE_EXTRA_CA_CERTS, or use http://.`
    : `Check the address and the port (${code}).`
}

/** What to do about a reply that was not the script's. A redirect's query may hold the password, so it is left out. */
export function adviceOnReply({ status, headers, url }: Response, otherwise: string): string {
  const target = headers.get('location')
  const origin = target && URL.canParse(target, url) && new URL(target, url).origin
  return origin && origin !== new URL(url).origin
    ? `It redirects to ${origin}; if that is the device, check that URL.`
    : `It answered with HTTP ${status}. ${otherwise}`
}
