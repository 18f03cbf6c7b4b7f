import { crowdOf } from '../../line'
import { hostsOf } from '../lan'
import type { Machine } from '../machine'
import { isWifiAsleep } from '../packages/wifi-times'
import { admitsAnyone, runningRadios } from '../services/hostapd'
import { bandOf, COUNTRIES, frequenciesOf } from '../services/regulatory'
import { type Args, fail, stringIn, type UbusObject } from '../ubus-object'
import { isTrue, optionOf, type Section, wordsOf } from '../uci-file'

const psk = (...authentication: string[]) => ({ enabled: true, wpa: [2], authentication, ciphers: ['ccmp'] })

const BANDS = {
  '2g': {
    widths: [20, 40],
    maxDbm: 20,
    heard: [
      { ssid: 'Corner Bakery', bssid: '02:00:00:00:02:01', channel: 1, signal: -61, encryption: { enabled: false } },
      { ssid: 'Flat 12', bssid: '02:00:00:00:02:02', channel: 6, signal: -74, encryption: psk('psk') },
      { bssid: '02:00:00:00:02:03', channel: 6, signal: -88, encryption: { ...psk('psk'), wpa: [1, 2] } },
    ],
  },
  '5g': {
    widths: [20, 40, 80, 160],
    maxDbm: 23,
    heard: [{ ssid: 'Flat 12', bssid: '02:00:00:00:02:04', channel: 44, signal: -79, encryption: psk('psk', 'sae') }],
  },
  '6g': { widths: [20, 40, 80, 160, 320], maxDbm: 23, heard: [] },
}

/** The widest channel of each standard. */
const STANDARDS = { HT: 40, VHT: 160, HE: 160, EHT: 320 }

/** The routers on 23.05 have WiFi 5 without 160 MHz, those on 24.10 WiFi 6, and later ones WiFi 7. */
function htmodesOf({ router }: Machine, radio: Section): string[] {
  const release = Number.parseInt(router.version, 10)
  const band = bandOf(radio)
  const has = { HT: band !== '6g', VHT: band === '5g', HE: release > 23, EHT: release > 24 }
  const widths = BANDS[band].widths.filter((width) => has.HE || width < 160)
  return Object.entries(STANDARDS).flatMap(([standard, widest]) =>
    has[standard as keyof typeof has] ? widths.filter((width) => width <= widest).map((width) => standard + width) : [],
  )
}

const radioIn = (args: Args, machine: Machine): Section =>
  machine.running('wireless', 'wifi-device').find(({ name }) => name === stringIn(args, 'device')) ?? fail('notFound')

const networksOnAir = (machine: Machine) =>
  runningRadios(machine).flatMap(({ state, band, networks }) =>
    state === 'on' ? networks.map((bss) => ({ ...bss, band })) : [],
  )

/** The hosts that have joined a network, by the name of its device. */
export function stationsOf(machine: Machine) {
  const onAir = networksOnAir(machine)
  const home = machine.home?.name
  return hostsOf(machine).flatMap((host) => {
    const admits = (network: Section) => {
      const listed = wordsOf(network, 'maclist').some((mac) => mac.toLowerCase() === host.mac)
      return admitsAnyone(network) && optionOf(network, 'macfilter') !== (listed ? 'deny' : 'allow')
    }
    const joined = onAir.find(
      ({ band, network }) => band === host.band && optionOf(network, 'network') === home && admits(network),
    )
    return joined ? { ...host, ifname: joined.ifname } : []
  })
}

/** netifd calls a radio up once hostapd has been asked, whatever hostapd then makes of it. */
export function wirelessDevices(machine: Machine): object {
  const entries = runningRadios(machine).map(({ radio, state, channel, networks }) => {
    const interfaces = networks.map(({ network, ifname, bssid }) => ({
      section: network.name,
      ifname,
      config: {
        mode: optionOf(network, 'mode'),
        ssid: optionOf(network, 'ssid'),
        network: wordsOf(network, 'network'),
      },
      // A radio that listens for radar is tuned already.
      iwinfo: state === 'refused' ? {} : { bssid, channel },
    }))
    const disabled = isTrue(radio, 'disabled')
    const config = { band: bandOf(radio), channel: optionOf(radio, 'channel'), htmode: optionOf(radio, 'htmode') }
    return [
      radio.name,
      {
        up: state !== 'off',
        pending: false,
        autostart: !isWifiAsleep(machine),
        retry_setup_failed: false,
        disabled,
        config,
        interfaces,
      },
    ]
  })
  return Object.fromEntries(entries)
}

export const iwinfo: UbusObject = {
  info: (args, { machine }) => ({ htmodes: htmodesOf(machine, radioIn(args, machine)) }),
  freqlist(args, { machine }) {
    const band = bandOf(radioIn(args, machine))
    // It lists every band of the chip, and these 6 GHz chips can be tuned to 5 GHz too.
    const bands = band === '6g' ? (['5g', '6g'] as const) : [band]
    return { results: bands.flatMap((each) => frequenciesOf(machine, each)) }
  },
  countrylist: () => ({ results: COUNTRIES.map((code) => ({ code, iso3166: code })) }),
  txpowerlist: (args, { machine }) => ({
    results: Array.from({ length: BANDS[bandOf(radioIn(args, machine))].maxDbm + 1 }, (_, dbm) => ({ dbm })),
  }),
  scan(args, { machine }) {
    const band = bandOf(radioIn(args, machine))
    const crowd = crowdOf(machine.router).map(({ dbm, ...rest }) => ({ ...rest, signal: dbm, encryption: psk('psk') }))
    return { results: [...BANDS[band].heard, ...(band === '2g' ? crowd : [])] }
  },
  assoclist: (args, { machine }) => ({
    results: stationsOf(machine)
      .filter(({ ifname }) => ifname === stringIn(args, 'device'))
      .map(({ mac, signal, band }) => {
        const rate = band === '5g' ? { rate: 866_700, mhz: 80 } : { rate: 144_400, mhz: 20 }
        return { mac: mac.toUpperCase(), signal, rx: rate, tx: rate }
      }),
  }),
}
