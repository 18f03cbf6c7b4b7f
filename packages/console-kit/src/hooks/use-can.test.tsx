import { render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect } from '../../test/connect'
import { field, wait } from '../../test/render'
import * as kit from '../index'
import { webapi } from '../webapi'

const roles = {
  subscriber: {
    screens: ['/wifi', '/network/net_type'],
    deny: ['factoryReset', 'portForwards', 'createBackup'],
    fields: { cellularConnection: { apn: 'locked' }, wifi5: { channel: 'locked' } },
  },
  installer: {},
}

const QUESTIONS = {
  wifi: ['open', '/wifi/5g'],
  home: ['open', '/home'],
  lookalike: ['open', '/wifi6'],
  reboot: ['change', kit.reboot],
  reset: ['change', kit.factoryReset],
  seeReset: ['see', kit.factoryReset],
  seeForwards: ['see', kit.portForwards],
  scan: ['change', kit.wifiScan],
  apn: ['change', kit.cellularConnection, 'apn'],
  seeChannel: ['see', kit.wifi5, 'channel'],
  password: ['change', kit.changePassword],
}

const Answer = ({ name }) => (kit.useCan(...QUESTIONS[name]) ? null : <li>{name}</li>)
const refusals = Object.keys(QUESTIONS).map((name) => <Answer key={name} name={name} />)
const refused = () => screen.queryAllByRole('listitem').map(({ textContent }) => textContent)

/** The router's login gives the role that the test asks for. */
async function show(children, host, role = 'subscriber') {
  const { simulator } = await connect()
  const stock = webapi({ url: '/cgi-bin', fetch: simulator.fetch })
  const signedIn = { role }
  const signIn = async (...call) => ({ ...(await stock.signIn(...call)), ...signedIn })
  const device = kit.createDevice({ backend: { ...stock, signIn } })
  async function signInAs(name) {
    signedIn.role = name
    await device.signIn({ username: 'admin', password: 'admin' })
  }
  await signInAs(role)
  render(
    <kit.DeviceProvider device={device}>
      <kit.KitProvider host={host}>{children}</kit.KitProvider>
    </kit.DeviceProvider>,
  )
  await wait()
  return { device, signInAs }
}

const ALL_BUT_ITS_OWN = ['wifi', 'lookalike', 'reboot', 'reset', 'seeReset', 'scan', 'apn']

test.each([
  ['subscriber', { roles }, ['lookalike', 'reset', 'seeReset', 'apn']],
  ['installer', { roles }, []],
  ['stranger', { roles }, ALL_BUT_ITS_OWN],
  ['constructor', { roles }, ALL_BUT_ITS_OWN],
  ['stranger', {}, []],
  ['installer', { roles, readOnly: true }, ['reboot', 'reset', 'apn', 'password']],
  [
    'subscriber',
    { roles, fields: { wifi5: { channel: 'hidden' } } },
    ['lookalike', 'reset', 'seeReset', 'apn', 'seeChannel'],
  ],
])('%s, under host %#, is refused %j', async (role, host, expected) => {
  await show(refusals, host, role)
  expect(refused()).toEqual(expected)
})

test('the answers and the user follow each sign-in', async () => {
  const { device, signInAs } = await show(refusals, { roles })
  expect(device.user.get()).toEqual({ username: 'admin', role: 'subscriber' })
  await signInAs('installer')
  await wait()
  expect(refused()).toEqual([])
  await device.signOut()
  expect(device.user.get()).toBeUndefined()
})

test('the stock components follow the role', async () => {
  await show(
    <>
      <kit.CellularSettings />
      <kit.PortForwardSettings />
      <kit.BackupSettings />
      <kit.RestartButton kind="reboot" />
    </>,
    { roles },
  )
  const button = (name) => screen.queryByRole<HTMLButtonElement>('button', { name })
  expect([field('APN').disabled, field('Username').disabled]).toEqual([true, false])
  expect([button('Add rule')?.disabled, button('Reboot')?.disabled]).toEqual([true, false])
  expect([button('Reset'), button('Backup')]).toEqual([null, null])
})

test("an error offers the host's support", async () => {
  const error = new kit.DeviceError('unreachable')
  for (const support of ['+34 900 (0) 12-34', 'https://example.com/help'])
    render(
      <kit.KitProvider host={{ support }}>
        <kit.Loaded state={{ error }}>{() => null}</kit.Loaded>
      </kit.KitProvider>,
    )
  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
    'tel:+3490001234',
    'https://example.com/help',
  ])
})
