import { GET } from '@router/simulator'
import { fireEvent, screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect, settle } from '../../../test/connect'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { topology } from '../../model/interfaces'
import { CellularSettings } from './cellular-settings'
import { ImeiSettings } from './imei-settings'
import { cellularConnection } from './model'

const FACTORY = {
  module_section: '4gwan',
  mobile_priority: '1',
  dial_method: 'QMI',
  auth_apn: '1',
  country: '',
  isp: '',
  apn: 'internet',
  dialnumber: '*99#',
  username: '',
  module_first: '4gwan',
  sim_set: 'SIM1',
  switch_sim_enabled: '0',
  SIMX: 'SIM1',
  band: 'auto',
  select_band_list: [],
}

const toggle = (name: string) => fireEvent.click(screen.getByRole('switch', { name }))
const optionsOf = (label: string) =>
  within(field(label))
    .getAllByRole('option')
    .map((option) => option.textContent)
const reporting = (data: object, top?: object) => ({ operations: { get_4g: GET(() => ({ data, ...top })) } })

test('saves the dialling form, with the APN of the chosen ISP', async () => {
  const { sent } = await renderConnected(<CellularSettings />)
  expect(screen.queryByLabelText('Preferred SIM')).toBeNull()
  expect(screen.queryByLabelText('Connection number')).toBeNull()
  toggle('4G first')
  fill('Country', 'DE')
  fill('ISP', 'Telekom')
  fill('Dial method', 'ppp')
  fill('Connection number', '*99***1#')
  fill('Username', 'user')
  fill('Password', ' p&ss ')
  await press('Save')
  const body = {
    ...FACTORY,
    mobile_priority: '0',
    country: 'DE',
    isp: 'Telekom',
    apn: 'internet.telekom',
    dial_method: 'PPP',
    dialnumber: '*99***1#',
    username: 'user',
    password: ' p&ss ',
  }
  expect(sent('set_4g')).toEqual([{ method: 'POST', query: { module_section: '4gwan' }, body }])
  expect(screen.getByText('Operation succeeded')).toBeTruthy()

  fill('Country', 'GB')
  expect(optionsOf('ISP')).toEqual(['–', 'EE', 'Three'])
})

test('the APN is filled in only while auto fill is on, from the carriers of the host', async () => {
  const carriers = [{ country: 'NZ', name: 'Example', apn: 'example.apn' }]
  await renderConnected(<CellularSettings />, { host: { carriers } })
  expect(optionsOf('Country')).toEqual(['–', 'New Zealand'])
  toggle('APN auto fill')
  fill('Country', 'NZ')
  fill('ISP', 'Example')
  expect(field('APN').value).toBe('internet')
  toggle('APN auto fill')
  expect(field('APN').value).toBe('example.apn')
})

test('a locked APN is not filled in', async () => {
  await renderConnected(<CellularSettings />, { host: { fields: { cellularConnection: { apn: 'locked' } } } })
  fill('Country', 'CN')
  fill('ISP', 'China Mobile')
  expect(field('APN').value).toBe('internet')
})

test('a router that stores no country or ISP gets only the APN', async () => {
  const { sent } = await renderConnected(<CellularSettings />, reporting({ apn: '' }))
  fill('Country', 'CN')
  fill('ISP', 'China Mobile')
  await press('Save')
  expect(sent('set_4g').map(({ body }) => body)).toEqual([{ module_section: '4gwan', apn: 'cmnet' }])
})

test('the preferred SIM comes into use', async () => {
  const { sent } = await renderConnected(<CellularSettings variant="sims" />)
  expect(optionsOf('Module priority')).toEqual(['Module 1'])
  fill('Preferred SIM', '2')
  toggle('Switch SIM on disconnect')
  await press('Save')
  expect(sent('set_4g').map(({ body }) => body)).toEqual([{ ...FACTORY, sim_set: 'SIM2', switch_sim_enabled: '1' }])
  expect(screen.getByText('8900101000000000025')).toBeTruthy()
})

test('a second module can come first', async () => {
  const twoModules = reporting({ module_first: '4gwan' }, { module_section_list: ['4gwan', '4gwan1'] })
  const { sent } = await renderConnected(<CellularSettings variant="sims" />, twoModules)
  fill('Module priority', '2')
  await press('Save')
  expect(sent('set_4g').map(({ body }) => body)).toEqual([{ module_section: '4gwan', module_first: '4gwan1' }])
})

test('a PIN is confirmed, sent once, and left out of later saves', async () => {
  const { sent } = await renderConnected(<CellularSettings />)
  fill('PIN', '012')
  fill('APN', 'a b')
  await press('Save')
  expect([messageOf('PIN'), messageOf('APN')]).toEqual(['Enter 4–8 digits.', 'Use only a–z 0–9 . - _'])
  fill('PIN', '0012')
  fill('APN', 'internet')
  await press('Save')
  expect(screen.getByText('Three wrong PINs lock the SIM card.')).toBeTruthy()
  expect(sent('set_4g')).toEqual([])
  await press('Send PIN')
  fill('APN', '')
  await press('Save')
  expect(sent('set_4g').map(({ body }) => body)).toEqual([
    { ...FACTORY, pin: '0012' },
    { ...FACTORY, apn: '' },
  ])
})

test('a PIN whose request is lost is not sent again', async () => {
  const { device, sent } = await connect({ faults: { drop: 'before', only: ['set_4g'] } })
  await expect(settle(device.update(cellularConnection, { pin: '1234', apn: 'other' }))).rejects.toMatchObject({
    kind: 'unreachable',
  })
  expect(sent('set_4g')).toHaveLength(1)
})

test('4G first picks the uplink, and the other one stands in', async () => {
  const { device, simulator } = await connect()
  const uplink = async () => (await device.read(topology)).uplink
  expect(await uplink()).toBe('cellular')
  await device.update(cellularConnection, { cellularFirst: false })
  expect(await uplink()).toBe('ethernet')
  simulator.setUplink({ cable: false })
  expect(await uplink()).toBe('cellular')
})

test('the modem is read every 2 s, and a missing SIM is named', async () => {
  const { sent, simulator } = await renderConnected(<CellularSettings />)
  for (const text of [/Example Mobile/, /dBm/, '001010123456780']) expect(screen.getByText(text)).toBeTruthy()
  simulator.setUplink({ sim: false })
  await wait(6000)
  expect(sent('get_module_signal')).toHaveLength(4)
  expect(screen.getByText('No SIM card was found.')).toBeTruthy()
})

test.each([CellularSettings, ImeiSettings])('a host without a modem shows and reads nothing: %o', async (Screen) => {
  const { container, simulator } = await renderConnected(<Screen />, {
    host: { features: { cellular: false } },
  })
  expect(container.textContent).toBe('')
  expect(simulator.requests).toEqual([])
})

test('an IMEI is checked and confirmed, and only a new one is sent', async () => {
  const { sent } = await renderConnected(<ImeiSettings />)
  const type = (value: string) => fireEvent.input(screen.getByRole('textbox'), { target: { value } })
  await press('Save')
  type('001010000000009')
  await press('Save')
  expect(screen.getByText('The check digit is wrong.')).toBeTruthy()
  type('001010000000008')
  await press('Save')
  expect(screen.getByText('This is restricted by law in some countries.')).toBeTruthy()
  expect(sent('set_imei')).toEqual([])
  await press('Change IMEI')
  expect(sent('set_imei')).toEqual([{ method: 'POST', query: {}, body: { set_imei: '001010000000008' } }])
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test('an IMEI that the router could not read is blank', async () => {
  await renderConnected(<ImeiSettings />, { operations: { get_imei: GET(() => ({ imei: 'NOT GET' })) } })
  expect(screen.getByRole<HTMLInputElement>('textbox').value).toBe('')
})
