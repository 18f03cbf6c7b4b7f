/** What the footer can say about the router. */
export const FOOTER_FACTS = [
  'model',
  'address',
  'mac',
  'version',
  'workMode',
  'time',
  'uptime',
  'authorization',
] as const

export type FooterFact = (typeof FOOTER_FACTS)[number]
