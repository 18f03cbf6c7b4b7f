import { expect } from 'vitest'
import { test } from './harness/test'
import { installRepeater } from './stand-ins/repeater-router'

const joining = (ssid: string) => `config wifi-iface 'console_repeater'
	option device 'radio0'
	option network 'console_repeater'
	option ssid '${ssid}'
`

test('a station whose network is gone rests until that is heard, or until another is chosen', async ({ newHost }) => {
  const host = await newHost()
  const { setJoined, setHeard, runsAfter } = await installRepeater(host)
  await host.write('/etc/config/wireless', joining('-Hotel *'))

  await setJoined(false)
  expect(await runsAfter(6)).toBe(true)
  await setJoined(true)
  expect(await runsAfter(1)).toBe(true)
  await setJoined(false)
  expect([await runsAfter(11), await runsAfter(1)]).toEqual([true, false])

  await setHeard('-Hotel * 2')
  expect(await runsAfter(6)).toBe(false)
  await setHeard('Cafe', '-Hotel *')
  expect(await runsAfter(6)).toBe(true)

  // It is heard, but does not let the station in, so the rest is longer.
  expect([await runsAfter(12), await runsAfter(6)]).toEqual([false, false])
  await host.write('/etc/config/wireless', joining('Cafe'))
  expect(await runsAfter(1)).toBe(true)
})
