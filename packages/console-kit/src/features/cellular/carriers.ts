import type { Carrier } from '../../host/host'

const APNS = {
  CN: { 'China Mobile': 'cmnet', 'China Telecom': 'ctnet', 'China Unicom': '3gnet' },
  DE: { O2: 'internet', Telekom: 'internet.telekom', Vodafone: 'web.vodafone.de' },
  FR: { Free: 'free', Orange: 'orange', SFR: 'sl2sfr' },
  GB: { EE: 'everywhere', Three: 'three.co.uk' },
  US: { 'AT&T': 'broadband', 'T-Mobile': 'fast.t-mobile.com', Verizon: 'vzwinternet' },
}

/** The mobile networks on offer where the host names none. */
export const builtInCarriers = (): Carrier[] =>
  Object.entries(APNS).flatMap(([country, apns]) => Object.entries(apns).map(([name, apn]) => ({ country, name, apn })))
