import type { Brand } from '../../brand/brand'

export type BrandAddresses = Pick<Brand, 'factoryAddress' | 'support'>

/** Whether a link could lead to the visitor's own router: by a number, by the brand's name for it, or over plain HTTP. */
export function mayLeadToRouter(href: string, ownOrigin: string, { factoryAddress, support }: BrandAddresses): boolean {
  if (href === support || !URL.canParse(href, ownOrigin)) return false
  const { origin, protocol, host, hostname } = new URL(href, ownOrigin)
  if (origin === ownOrigin || !/^https?:$/.test(protocol)) return false
  return protocol === 'http:' || /^[\d.]+$|^\[/.test(hostname) || host === factoryAddress?.toLowerCase()
}

/** Turns such links into text as they appear. No content security policy can forbid following one. */
export function disarmRouterLinks(addresses: BrandAddresses): void {
  new MutationObserver(() => {
    for (const link of document.querySelectorAll('a[href]'))
      if (mayLeadToRouter(`${link.getAttribute('href')}`, location.origin, addresses)) link.removeAttribute('href')
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['href'] })
}
