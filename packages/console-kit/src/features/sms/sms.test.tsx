import { fireEvent, render, screen, within } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt, deviceOn, ROOT } from '../../../test/openwrt'
import { field, fill, messageOf, press, wait } from '../../../test/render'
import { createDevice, DeviceProvider, KitProvider } from '../../index'
import { modemSignals } from '../../model/interfaces'
import { openwrt, rpcdAclWith } from '../../openwrt'
import { countSmsParts, deleteSms, NewSmsCard, SmsPage, sendSms, sendUssd, smsFeature, smsInboxes } from './index'

const features = [smsFeature]
const NUMBER = '+15555550101'
const hello = { modem: 'wwan', number: NUMBER, text: 'Hello', sendId: 'one' }

const connect = (configuration = '5g-home') =>
  connectOpenwrt({ features, configuration, packages: ['modemmanager', 'console-sms'] })

async function show({ device }, host = {}) {
  render(
    <KitProvider host={host}>
      <DeviceProvider device={device}>
        <aside>
          <NewSmsCard />
        </aside>
        <SmsPage />
      </DeviceProvider>
    </KitProvider>,
  )
  await wait(1000)
}

const card = () => screen.getByRole('complementary').textContent
const threads = () => [...document.querySelectorAll('summary bdi')].map(({ textContent }) => textContent)

async function open(number) {
  const details = screen.getByText(number).closest('details')
  details.open = true
  fireEvent(details, new Event('toggle'))
  await wait(500)
  return within(details)
}

async function submit(title) {
  fireEvent.click(within(screen.getByRole('region', { name: title })).getByRole('button', { name: 'Send' }))
  await wait(1000)
}

test.each([
  ['a'.repeat(160), 1, 0],
  ['a'.repeat(161), 2, 145],
  ['ä€', 1, 157],
  ['`', 1, 69],
  ['я'.repeat(71), 2, 63],
  [`${'a'.repeat(152)}€${'a'.repeat(152)}`, 3, 152],
  [`${'я'.repeat(66)}😀${'я'.repeat(66)}`, 3, 66],
])('counts the parts of text %#', (text, count, left) => expect(countSmsParts(text)).toEqual({ count, left }))

test('conversations are newest first; opening one is seen in every browser; many are exported and deleted', async () => {
  const router = await connect()
  const store = router.simulator.sms.wwan
  store.messages.push({ number: '0155550', text: '=1+1 "<b>"', time: new Date().toISOString() })
  await show(router)
  expect([threads(), card()]).toEqual([['0155550', 'TestNet', '+15555550142'], 'New SMS: 2'])
  const carrier = await open('TestNet')
  expect(carrier.queryByRole('button', { name: 'Reply' })).toBeNull()
  expect(card()).toBe('New SMS: 1')
  fireEvent.click((await open('0155550')).getByRole('button', { name: 'Reply' }))
  await wait()
  expect([field('Phone number').value, document.activeElement, card()]).toEqual(['0155550', field('Message'), ''])
  const other = deviceOn(router.simulator, '/', {}, features)
  await settle(other.signIn(ROOT))
  expect((await settle(other.read(smsInboxes)))[0].messages.filter(({ isNew }) => isNew)).toEqual([])

  const saved = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#')
  await press('Download')
  const lines = (await settle(saved.mock.calls[0][0].text())).trim().split('\r\n')
  expect([lines.length, lines[1].slice(19)]).toEqual([5, `"'0155550","Received","'=1+1 ""<b>"""`])

  store.capacity = 4
  await wait(10_000)
  expect(card()).toMatch(/^The store is full/)
  fireEvent.click(carrier.getByLabelText('All'))
  await press('Delete')
  expect(screen.getByRole('dialog').textContent).toContain('Delete 2 SMS?')
  await press('Delete')
  await wait(1000)
  expect([threads(), store.messages.length, card()]).toEqual([['0155550', '+15555550142'], 2, ''])
})

test('the second modem sends once, whatever is lost, keeps no draft of the text, and asks by USSD', async () => {
  const router = await connect('two-modems')
  const { simulator } = router
  const drafts = new Map()
  await show(router, { drafts })
  fireEvent.click(field(/^Module 2/))
  await wait()
  fill('Phone number', '+44 (0)20 7946 0000')
  fill('Message', 'я'.repeat(671))
  await submit('Write an SMS')
  expect([messageOf('Phone number'), messageOf('Message')]).toEqual([
    'Enter one number, such as +15555550100.',
    'At most 10 SMS.',
  ])
  const text = `"Private" isn't it`
  fill('Phone number', '＋1 (555) 555-0101')
  fill('Message', text)
  expect(messageOf('Message')).toBe('1 SMS, characters left: 142')
  expect(JSON.stringify([...drafts])).not.toContain('Private')

  const store = simulator.sms.wwan2
  store.isOldManager = true
  await submit('Write an SMS')
  expect(screen.getByRole('alert').textContent).toContain('Remove the " marks.')
  store.isOldManager = false
  simulator.faults = { drop: 'before', only: ['console-sms.send'] }
  await submit('Write an SMS')
  expect(screen.getByRole('alert').textContent).toContain('never sent twice')
  simulator.faults.drop = 'after'
  await submit('Write an SMS')
  expect([field('Message').value, store.delivered]).toEqual(['', [{ number: NUMBER, text }]])

  // The same text is then a new message, and this time the modem does not say that it has left.
  simulator.faults = {}
  store.sendError = 'Timeout'
  fill('Phone number', NUMBER)
  fill('Message', text)
  await submit('Write an SMS')
  await submit('Write an SMS')
  expect(screen.getByRole('alert').textContent).toContain('never sent twice')
  expect([store.delivered.length, simulator.sms.wwan.delivered]).toEqual([2, []])
  expect(screen.getByText(/^Not confirmed/)).toBeTruthy()

  fill('Code', '＊100＃')
  await submit('USSD')
  expect(screen.getByText(/1 Balance/)).toBeTruthy()
  fill('Reply', '1')
  await submit('USSD')
  expect([screen.getByText('Your balance is 12.50.'), field('Code').value]).toEqual([expect.anything(), ''])
  fill('Code', '*100#')
  await submit('USSD')
  await press('Cancel')
  await wait(1000)
  expect(store.isMenuOpen).toBe(false)
})

test('a read-only view marks nothing, and a locked modem is not shown as empty', async () => {
  const router = await connect()
  await show(router, { readOnly: true })
  await open('TestNet')
  expect([card(), screen.queryByRole('button', { name: 'Delete' })]).toEqual(['New SMS: 1', null])
  Object.assign(router.simulator.modems[0].sims[0], { asksForPin: true })
  await wait(10_000)
  expect(screen.getByRole('region', { name: 'Conversations' }).textContent).toMatch(
    /cannot be read from the modem now.$/,
  )
})

test('with uqmi, messages are read and the page says why none can be sent', async () => {
  await show(await connect('modem-only'))
  expect(threads()).toEqual(['TestNet', '+15555550142'])
  expect(screen.getByText(/sending needs ModemManager/)).toBeTruthy()
  expect(screen.queryByRole('button', { name: 'Send' })).toBeNull()
})

test("Home's uqmi calls go through the router's lock, and an unchanged listing is not fetched again", async () => {
  const { simulator } = await connect('modem-only')
  const programs = new Set()
  let withTexts = 0
  async function fetch(url, init) {
    for (const [program] of init.body.matchAll(/[\w/-]*uqmi/g)) programs.add(program)
    const reply = await (await simulator.fetch(url, init)).text()
    withTexts += Number(reply.includes('Welcome'))
    return new Response(reply)
  }
  const device = createDevice({ backend: openwrt({ url: '/', features, fetch }) })
  await settle(device.signIn(ROOT))
  const [[modem]] = await settle(Promise.all([device.read(modemSignals), device.read(smsInboxes)]))
  expect((await settle(device.read(smsInboxes)))[0].messages).toHaveLength(3)
  expect([modem.operator, [...programs], withTexts]).toEqual(['Test Network', ['/usr/libexec/console-uqmi'], 1])
})

test('the audit log has no text, a stale id deletes nothing, and the read side only lists', async () => {
  const { simulator } = await connect()
  const records = []
  const device = deviceOn(simulator, '/', { onWrite: (record) => records.push(record) }, features)
  await settle(device.signIn(ROOT))
  await settle(device.run(sendSms, hello))
  await settle(device.run(sendUssd, { modem: 'wwan', step: 'start', text: '*101*4711#' }))
  expect(records.map(({ input }) => input.text)).toEqual(['(hidden)', '(hidden)'])
  await expect(settle(device.run(deleteSms, { modem: 'wwan', ids: ['0.1'] }))).rejects.toMatchObject({
    code: 'NotFound',
  })
  expect(rpcdAclWith(features).read.ubus['console-sms']).toEqual(['list'])
})
