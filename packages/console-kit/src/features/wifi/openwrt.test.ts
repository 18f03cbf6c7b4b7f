import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { testRefusedSave, testSaves, testUntidyReading } from '../../../test/openwrt-cases'
import { wifi2, wifi5 } from './model'

const MAIN_2 = 'wireless.@wifi-iface(ap radio1 lan)'
const MAIN_5 = 'wireless.@wifi-iface(ap radio0 lan)'

testUntidyReading(wifi2, {
  ssid: 'Café',
  encryption: 'wpa2',
  password: "it's a secret",
  hidden: false,
  channel: 0,
  bandwidthMhz: 40,
  workMode: '11n',
  macList: ['02:00:00:00:0A:0A', '02:00:00:00:0A:0B'],
})

testUntidyReading(wifi5, { ssid: 'Café 5', encryption: 'wpa2-wpa3', bandwidthMhz: 160, workMode: '11ax' })

testSaves(wifi2, {
  default: [
    [
      { enabled: true, ssid: 'Home', encryption: 'wpa2-wpa3', password: 'correct horse' },
      [
        'wireless.radio0.disabled=0',
        'wireless.default_radio0.ssid=Home',
        'wireless.default_radio0.encryption=sae-mixed',
        'wireless.default_radio0.key=correct horse',
      ],
    ],
    [{ workMode: 'legacy', rtsBytes: 500 }, ['wireless.radio0.htmode=NOHT', 'wireless.radio0.rts=500']],
  ],
  untidy: [
    [{ ssid: '咖啡', hidden: true }, [`${MAIN_2}.ssid=咖啡`, `${MAIN_2}.hidden=1`]],
    [
      { macList: ['02:00:00:00:0A:0B', '02:00:00:00:0A:0C'] },
      [`${MAIN_2}.maclist=02:00:00:00:0a:0b 02:00:00:00:0A:0C`],
    ],
    [{ enabled: false }, [`${MAIN_2}.disabled=1`]],
  ],
})

testSaves(wifi5, {
  default: [
    [
      { bandwidthMhz: 40, channel: 0, country: 'FR', wmm: false },
      [
        'wireless.radio0.country=FR',
        'wireless.radio1.channel=auto',
        'wireless.radio1.htmode=HE40',
        'wireless.radio1.country=FR',
        'wireless.default_radio1.wmm=0',
      ],
    ],
  ],
  untidy: [[{ password: 'another secret' }, [`${MAIN_5}.key=another secret`]]],
})

testRefusedSave(wifi5, { workMode: '11n' }, { bandwidthMhz: { code: 'choice' } })

test("OpenWrt's own wpa2 is not taken for a password network, and its RADIUS secret is not shown", async () => {
  const { device, editFile } = await connectOpenwrt()
  editFile('wireless', "option encryption 'none'", "option encryption 'wpa2'\n\toption key 'radius secret'")
  expect(await settle(device.read(wifi2))).toMatchObject({ encryption: '802.1X wpa2', password: '' })
  await expect(settle(device.update(wifi2, { encryption: 'wpa2' }))).rejects.toMatchObject({ kind: 'invalid' })
})
