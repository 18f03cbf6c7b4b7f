import { type Router, slot } from '../../router'
import { among, between, bit, encryption, macAddress, ssid, wifiKey } from '../checks'
import { accept, BAD_VALUE, GET, type Operations, POST, refuse, unknownOperation } from '../operation'

export type Band = '2' | '5'

const COUNTRIES = ['AT', 'CH', 'CN', 'DE', 'FR', 'GB', 'JP', 'US']

function channelsOf(band: Band, country: string): string[] {
  if (band === '2') return Array.from({ length: country === 'US' ? 11 : 13 }, (_, index) => `${index + 1}`)
  const middle = country === 'CN' ? '' : '100 104 108 112 116 120 124 128 132 136 140 '
  return `36 40 44 48 52 56 60 64 ${middle}149 153 157 161 165`.split(' ')
}

const radioSlot = (band: Band) =>
  slot(`wifi${band}`, ({ serial }) => ({
    enabled: '1',
    ssid: band === '2' ? `Router-${serial}` : `Router-${serial}-5G`,
    hidden: '0',
    encryption: 'psk2+ccmp',
    key: 'correct-horse',
    htmode: band === '2' ? 'ht20' : 'ht80',
    country: 'DE',
    channel: '0',
    hwmode: '11N',
    threshold: '2346',
    rts_threshold: '2347',
    wmm: '1',
    isolated: '0',
    macfilter: 'disable',
    maclist: [] as string[],
  }))

export const radios = { 2: radioSlot('2'), 5: radioSlot('5') }

/** A radio's settings, if the router has that radio. */
export const radioOf = (router: Router, band: Band): ReturnType<(typeof radios)[2]['defaults']> =>
  band === '5' && router.profile === '2.4g-only' ? unknownOperation() : router.stored(radios[band])

export function admits(router: Router, band: Band, mac: string): boolean {
  const { enabled, macfilter, maclist } = radioOf(router, band)
  const listed = maclist.some((entry) => entry.toLowerCase() === mac)
  return enabled === '1' && (macfilter === 'disable' || listed === (macfilter === 'allow'))
}

const bandOperations = (band: Band): Operations => ({
  [`getWiFi${band}`]: GET((router) => {
    const radio = radioOf(router, band)
    return {
      ...radio,
      [`wifi${band}_enabled`]: radio.enabled,
      bssid: `02:5e:10:${router.unit.macBytes}:0${band === '2' ? 3 : 4}`,
    }
  }),
  [`setWiFi${band}`]: POST((router, fields) => {
    const radio = radioOf(router, band)
    const next = {
      ...radio,
      ...accept<typeof radio>(fields, {
        enabled: bit,
        ssid,
        hidden: bit,
        encryption,
        key: wifiKey,
        htmode: band === '2' ? among('ht20', 'ht40') : among('ht20', 'ht40', 'ht80'),
        country: among(...COUNTRIES),
        channel: between(0, 165),
        hwmode: among('11N', '-1'),
        threshold: between(256, 2346),
        rts_threshold: between(1, 2347),
        wmm: bit,
        isolated: bit,
        macfilter: among('disable', 'deny', 'allow'),
        maclist: [macAddress],
      }),
    }
    if (!['0', ...channelsOf(band, next.country)].includes(next.channel)) refuse('-6', 'channel not allowed')
    if (next.channel === '165' && next.htmode !== 'ht20') refuse(BAD_VALUE, 'channel 165 is 20 MHz only')
    Object.assign(radio, next)
  }),
})

export const wifiOperations: Operations = {
  ...bandOperations('2'),
  ...bandOperations('5'),
  search_ctcode_and_channals: POST((router, { wifimode }) => {
    const band = wifimode === '5' ? '5' : '2'
    const { country, channel } = radioOf(router, band)
    return { country, channel, country_list: COUNTRIES, channel_list: ['0', ...channelsOf(band, country)] }
  }),
}
