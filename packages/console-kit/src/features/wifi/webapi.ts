import type { Bindings } from '../../backends/webapi/binding'
import { choice, codec, flag, list, mac, numeric, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { encryption } from '../../backends/webapi/encryption'
import { type Grade, get, post } from '../../backends/webapi/operation'
import type { Wifi } from './model'

const radio = (digit: number, grade: Grade) =>
  settings<Wifi>({
    read: get(`getWiFi${digit}`, grade),
    write: post(`setWiFi${digit}`, 'assumed', { refusals: { '-6': ['channel', 'choice'] } }),
    readChoices: post('search_ctcode_and_channals', 'assumed', { fixed: { wifimode: `${digit}` } }),
    choices: { country: list(text('country_list')), channel: list(numeric('channel_list')) },
    fields: {
      enabled: flag(`enabled|wifi${digit}_enabled`),
      ssid: text('ssid'),
      hidden: flag('hidden'),
      encryption: encryption('encryption'),
      password: text('key'),
      bandwidthMhz: choice('htmode', { 20: 'ht20', 40: 'ht40', 80: 'ht80' }),
      country: text('country'),
      channel: codec('channel', (channel) => Number(channel) || 0, String),
      workMode: choice('hwmode', { '11n': '11N', legacy: '-1' }),
      fragmentationBytes: numeric('threshold'),
      rtsBytes: numeric('rts_threshold'),
      wmm: flag('wmm'),
      isolated: flag('isolated'),
      macFilter: choice('macfilter', { off: 'disable|' }),
      macList: list(mac('maclist')),
    },
  })

export const bindings: Bindings = {
  wifi2: radio(2, 'reported'),

  wifi5: radio(5, 'assumed'),
}
