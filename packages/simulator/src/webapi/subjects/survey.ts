import { crowdOf } from '../../line'
import { BAD_VALUE, GET, type Operations, refuse } from '../operation'
import { type Band, radioOf } from './wifi'

/** An access point in range. */
export interface AccessPoint {
  ssid: string
  bssid: string
  channel: number
  dbm: number
  /** As a scan words it. */
  enc: string
  hidden?: boolean
}

/** It opens every protected network in range. */
export const NEARBY_KEY = 'good-neighbour'

export const NEARBY: Record<Band, readonly AccessPoint[]> = {
  2: [
    { ssid: 'Corner Café', bssid: '02:5e:20:00:00:01', channel: 6, dbm: -63, enc: 'NONE' },
    { ssid: 'Upstairs', bssid: '02:5e:20:00:00:02', channel: 1, dbm: -48, enc: 'WPA2PSK/AES' },
    { ssid: '小院', bssid: '02:5e:20:00:00:03', channel: 1, dbm: -74, enc: 'WPA1PSKWPA2PSK/TKIPAES' },
    { ssid: 'Back office', bssid: '02:5e:20:00:00:04', channel: 4, dbm: -80, enc: 'WPA2PSK/AES', hidden: true },
    { ssid: 'Workshop', bssid: '02:5e:20:00:00:05', channel: 13, dbm: -86, enc: 'WPA2PSK/AES' },
  ],
  5: [
    { ssid: 'Upstairs-5G', bssid: '02:5e:20:00:00:06', channel: 36, dbm: -57, enc: 'WPA2PSK/AES' },
    { ssid: 'Studio', bssid: '02:5e:20:00:00:07', channel: 40, dbm: -72, enc: 'WPA3PSK/AES' },
    { ssid: 'Depot', bssid: '02:5e:20:00:00:08', channel: 149, dbm: -81, enc: 'WPA2PSK/AES' },
  ],
}

export const surveyOperations: Operations = {
  site_survey: GET((router, { wifimode }) => {
    const band = wifimode === '2' || wifimode === '5' ? wifimode : refuse(BAD_VALUE, 'bad value for wifimode')
    const crowd = band === '2' ? crowdOf(router).map((network) => ({ ...network, enc: 'WPA2PSK/AES' })) : []
    // A radio that is switched off hears nothing.
    const heard: AccessPoint[] = radioOf(router, band).enabled === '1' ? [...NEARBY[band], ...crowd] : []
    return {
      data: heard.map(({ ssid, bssid, channel, dbm, enc, hidden }) => ({
        ssid: hidden ? '' : ssid,
        bssid,
        channel: `${channel}`,
        signal: `${dbm}`,
        enc,
      })),
    }
  }),
}
