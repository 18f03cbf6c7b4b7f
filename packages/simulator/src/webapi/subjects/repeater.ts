import { type Router, slot } from '../../router'
import { among, between, bit, macAddress, orEmpty, ssid, wifiKey } from '../checks'
import { accept, BAD_VALUE, GET, type Operations, POST, refuse } from '../operation'
import { NEARBY, NEARBY_KEY } from './survey'
import { type Band, radioOf } from './wifi'

const ASSOCIATION_SECONDS = 4

const uplink = slot('repeater', () => ({
  enabled: '0',
  wifimode: '2' as Band,
  ssid: '',
  bssid: '',
  channel: '0',
  encryption: 'none',
  key: '',
}))

const attempt = slot('repeaterAttempt', () => ({ uptimeSeconds: 0 }))

function isAccepted(router: Router): boolean {
  const wanted = router.stored(uplink)
  const found = NEARBY[wanted.wifimode].find(
    (point) => point.ssid === wanted.ssid && ['', point.bssid].includes(wanted.bssid.toLowerCase()),
  )
  const open = wanted.encryption === 'none'
  const opens = found?.enc === 'NONE' ? open : !open && wanted.key === NEARBY_KEY
  return wanted.enabled === '1' && radioOf(router, wanted.wifimode).enabled === '1' && !!found && opens
}

export const repeaterOperations: Operations = {
  get_wifi_apclient_config: GET((router) => router.stored(uplink)),

  get_wifi_apclient_status: GET((router) => {
    const seconds = router.uptimeSeconds - router.volatile(attempt).uptimeSeconds - ASSOCIATION_SECONDS
    if (seconds < 0 || !isAccepted(router))
      return { apclient_ip: '', apclient_rx: '0', apclient_tx: '0', apclient_uptime: '0' }
    return {
      apclient_ip: '198.51.100.37',
      apclient_rx: `${seconds * 240_000}`,
      apclient_tx: `${seconds * 31_000}`,
      apclient_uptime: `${seconds}`,
    }
  }),

  // A wrong key is stored like any other: only the link's status shows it.
  set_wifi_apclient: POST((router, fields) => {
    const stored = router.stored(uplink)
    const next = {
      ...stored,
      ...accept<typeof stored>(fields, {
        enabled: bit,
        wifimode: router.profile === '2.4g-only' ? among('2') : among('2', '5'),
        ssid: orEmpty(ssid),
        bssid: orEmpty(macAddress),
        channel: between(0, 165),
        encryption: among('none', 'psk2+ccmp', 'psk-mixed', 'sae', 'sae-mixed'),
        key: orEmpty(wifiKey),
      }),
    }
    if (next.enabled === '1' && !next.ssid) refuse(BAD_VALUE, 'ssid is missing')
    if (next.enabled === '1' && next.encryption !== 'none' && !next.key) refuse(BAD_VALUE, 'key is missing')
    Object.assign(stored, next)
    router.volatile(attempt).uptimeSeconds = router.uptimeSeconds
  }),
}
