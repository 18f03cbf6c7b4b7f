import { act, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected, wait } from '../../test/render'
import { createDevice, dmz, wifi5 } from '../device'
import { DmzSettings, WifiSettings } from '../index'
import { webapi } from '../webapi'

test.each([
  ['Internal IP', <DmzSettings key={0} />, dmz, { address: '192.168.1.20' }, '192.168.1.30'],
  ['RTS/CTS threshold', <WifiSettings key={0} band="5g" />, wifi5, { rtsBytes: 100 }, '200'],
])(
  '%s: a draft does not undo a change from another browser tab unasked',
  async (label, page, settings, other, typed) => {
    const { device, simulator } = await renderConnected(page)
    fill(label, typed)
    const otherTab = createDevice({ backend: webapi({ url: '/cgi-bin', fetch: simulator.fetch }) })
    await otherTab.signIn({ username: 'admin', password: 'admin' })
    await otherTab.update<object, unknown>(settings, other)
    // Coming back to this tab reads everything again.
    await act(async () => [false, true].forEach(device.setVisible))
    await wait()

    simulator.faults = { drop: 'before' }
    await press('Save')
    await wait(4000)
    simulator.faults = {}
    await press('Save')
    expect([field(label).value, messageOf(label)]).toEqual([typed, 'This value has changed on the router.'])
    expect(await otherTab.read(settings)).toMatchObject(other)

    await press('Save')
    expect(screen.getByText('Operation succeeded')).toBeTruthy()
  },
)
