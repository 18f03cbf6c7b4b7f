import { hostsOf } from '../lan'
import type { Machine } from '../machine'
import { type Args, fail, stringIn, type UbusObject } from '../ubus-object'
import { isTrue, optionOf, type Section, wordsOf } from '../uci-file'

const widths = (standard: string, megahertz: number[]) => megahertz.map((width) => standard + width)
const psk = (...authentication: string[]) => ({ enabled: true, wpa: [2], authentication, ciphers: ['ccmp'] })

const BANDS = {
  '2g': {
    channels: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
    htmodes: [...widths('HT', [20, 40]), ...widths('HE', [20, 40])],
    maxDbm: 20,
    heard: [
      { ssid: 'Corner Bakery', bssid: '02:00:00:00:02:01', channel: 1, signal: -61, encryption: { enabled: false } },
      { ssid: 'Flat 12', bssid: '02:00:00:00:02:02', channel: 6, signal: -74, encryption: psk('psk') },
      { bssid: '02:00:00:00:02:03', channel: 6, signal: -88, encryption: { ...psk('psk'), wpa: [1, 2] } },
    ],
  },
  '5g': {
    channels: [36, 40, 44, 48, 52, 56, 60, 64, 100, 104, 108, 112],
    htmodes: [...widths('HT', [20, 40]), ...widths('VHT', [20, 40, 80]), ...widths('HE', [20, 40, 80, 160])],
    maxDbm: 23,
    heard: [{ ssid: 'Flat 12', bssid: '02:00:00:00:02:04', channel: 44, signal: -79, encryption: psk('psk', 'sae') }],
  },
}

const bandOf = (radio: Section) => BANDS[optionOf(radio, 'band') === '5g' ? '5g' : '2g']

const radioIn = (args: Args, machine: Machine): Section =>
  machine.running('wireless', 'wifi-device').find(({ name }) => name === stringIn(args, 'device')) ?? fail('notFound')

/** The networks that are on the air. */
const networksOf = (machine: Machine) =>
  machine.running('wireless', 'wifi-device').flatMap((radio, phy) =>
    machine
      .running('wireless', 'wifi-iface')
      .filter((network) => optionOf(network, 'device') === radio.name)
      .filter((network) => !isTrue(radio, 'disabled') && !isTrue(network, 'disabled'))
      .map((network, index) => ({
        radio,
        network,
        ifname: `phy${phy}-ap${index}`,
        bssid: `02:00:00:00:1${phy}:0${index}`,
      })),
  )

/** The hosts that have joined a network, by the name of its device. */
export const stationsOf = (machine: Machine) =>
  hostsOf(machine).flatMap((host) => {
    const admits = (network: Section) => {
      const listed = wordsOf(network, 'maclist').some((mac) => mac.toLowerCase() === host.mac)
      return optionOf(network, 'macfilter') !== (listed ? 'deny' : 'allow')
    }
    const joined = networksOf(machine).find(
      ({ radio, network }) =>
        optionOf(radio, 'band') === host.band && optionOf(network, 'network') === machine.home?.name && admits(network),
    )
    return joined ? { ...host, ifname: joined.ifname } : []
  })

export function wirelessDevices(machine: Machine): object {
  const entries = machine.running('wireless', 'wifi-device').map((radio) => {
    const channel = Number(optionOf(radio, 'channel')) || bandOf(radio).channels[0]
    const interfaces = networksOf(machine)
      .filter((running) => running.radio.name === radio.name)
      .map(({ network, ifname, bssid }) => ({
        section: network.name,
        ifname,
        config: {
          mode: optionOf(network, 'mode'),
          ssid: optionOf(network, 'ssid'),
          network: wordsOf(network, 'network'),
        },
        iwinfo: { bssid, channel },
      }))
    return [radio.name, { up: interfaces.length > 0, disabled: isTrue(radio, 'disabled'), interfaces }]
  })
  return Object.fromEntries(entries)
}

export const iwinfo: UbusObject = {
  info: (args, { machine }) => ({ htmodes: bandOf(radioIn(args, machine)).htmodes }),
  freqlist: (args, { machine }) => ({
    results: bandOf(radioIn(args, machine)).channels.map((channel) => ({ channel, restricted: false })),
  }),
  countrylist: () => ({ results: ['00', 'CN', 'DE', 'FR', 'GB', 'US'].map((code) => ({ code, iso3166: code })) }),
  txpowerlist: (args, { machine }) => ({
    results: Array.from({ length: bandOf(radioIn(args, machine)).maxDbm + 1 }, (_, dbm) => ({ dbm })),
  }),
  scan: (args, { machine }) => ({ results: bandOf(radioIn(args, machine)).heard }),
  assoclist: (args, { machine }) => ({
    results: stationsOf(machine)
      .filter(({ ifname }) => ifname === stringIn(args, 'device'))
      .map(({ mac, signal, band }) => {
        const rate = band === '5g' ? { rate: 866_700, mhz: 80 } : { rate: 144_400, mhz: 20 }
        return { mac: mac.toUpperCase(), signal, rx: rate, tx: rate }
      }),
  }),
}
