import { guestWifi } from '@router/console-kit/device'
import { webapi } from '@router/console-kit/webapi'
import { expect, test } from 'vitest'
import { connect, settle } from '../../packages/console-kit/test/connect'
import { rotateGuestPassword } from './rotate'

test('changes the password where it can, and says why not elsewhere', async () => {
  const sites = { shop: await connect(), kiosk: await connect(), depot: await connect() }
  sites.kiosk.simulator.faults = { ignoreSaves: true }
  sites.depot.simulator.faults = { drop: 'before' }
  const routers = Object.fromEntries(
    Object.entries(sites).map(([name, { simulator }]) => [name, webapi({ url: '/cgi-bin', fetch: simulator.fetch })]),
  )

  expect(await settle(rotateGuestPassword(routers, { username: 'admin', password: 'admin' }, 'fresh-secret'))).toEqual([
    { name: 'shop' },
    { name: 'kiosk', failure: 'not-saved, guestWifi, password: notKept' },
    { name: 'depot', failure: 'unreachable, login, code 10' },
  ])
  expect((await sites.shop.device.read(guestWifi)).password).toBe('fresh-secret')
})
