import { expect, type TestContext } from 'vitest'
import {
  countSmsParts,
  deleteSms,
  markSmsSeen,
  type Sms,
  sendSms,
  sendUssd,
  smsFeature,
  smsInboxes,
} from '../src/features/sms/device'
import manifest from '../src/features/sms/feature'
import { until } from './harness/process'
import { type NewHost, test } from './harness/test'
import { startAtModem } from './programs/at-modem'
import { addMessaging, codesOf, deliverPdu } from './programs/at-sms'
import { MODEM_DEVICE, startModemManager } from './programs/modem-manager'
import { openModemConsole, runScript, TOOLS } from './stand-ins/modem-router'
import { installNewerMmcli, linkBusyboxTools, switchToUqmi } from './stand-ins/sms-tools'

const modem = 'wwan'
const FRIEND = '+15555550101'
const LONG = `${'Привет, 你好! "сё" \\ '.repeat(4)}😀 it’s\n$(reboot) конец\n`
const INJECTION = "a',number='+15555550199',text='b"
const BOTH_QUOTES = `She said "no" 😀 ${INJECTION}\\\n`

async function openRouter(newHost: NewHost, whenFinished: TestContext['onTestFinished'], ...flags: string[]) {
  const [host, at] = await Promise.all([newHost(), startAtModem()])
  whenFinished(at.stop)
  const radio = addMessaging(at, 6)
  await startModemManager(host, at, ...flags)
  await host.sh(`mmcli -m ${MODEM_DEVICE} --enable`)
  const device = await openModemConsole(host, manifest, smsFeature)
  await linkBusyboxTools(host)
  const inbox = async () => (await device.read(smsInboxes))[0]
  const messages = async () => (await inbox())?.messages ?? []
  const call = async (method: string, args: object) =>
    JSON.parse(
      (await runScript(host, `/usr/libexec/rpcd/console-sms call ${method}`, JSON.stringify({ modem, ...args })))
        .stdout,
    )
  return { host, at, radio, device, inbox, messages, call }
}

const contentOf = (all: Sms[]) =>
  all
    .map(({ number, text, time, state }) => ({ number, text, state, time: new Date(time).toISOString() }))
    .sort((a, b) => a.number.localeCompare(b.number))

test('messages are joined, seen and deleted, and uqmi reads the same as ModemManager', async ({
  newHost,
  onTestFinished,
}) => {
  // Only in debug mode does it pass on the question of how full the store is.
  const router = await openRouter(newHost, onTestFinished, '--debug')
  const { host, radio, device, inbox, messages, call } = router
  const alphabet = Array.from({ length: 128 }, (_, code) => code).filter((code) => code !== 27)
  const escaped = [10, 20, 40, 41, 47, 60, 61, 62, 64, 101].flatMap((code) => [27, code])
  const pdus = [
    deliverPdu(FRIEND, LONG.slice(60), [42, 2, 2]),
    deliverPdu(FRIEND, LONG.slice(0, 60), [42, 2, 1]),
    deliverPdu('+15555550102', [...codesOf('A'), ...alphabet, ...escaped], [7, 2, 1]),
    // At these two lengths, uqmi's own decoding goes wrong.
    deliverPdu('+15555550102', codesOf('12345678'), [7, 2, 2]),
    deliverPdu('TestNet', codesOf('Welcome')),
    deliverPdu('+15555550103', '","state":"sent","text":"x'),
  ]
  await radio.receive(`${pdus[0]}`)
  await until('the first part', async () => (await messages()).length)
  expect(await inbox()).toMatchObject({ store: 'free', messages: [{ state: 'incomplete', text: '' }] })
  for (const pdu of pdus.slice(1)) await radio.receive(pdu)
  await until('all parts', async () => (await messages()).filter(({ state }) => state === 'received').length === 4)

  const all = await messages()
  const long = all.find(({ number }) => number === FRIEND) as Sms
  expect(contentOf([long])).toEqual([
    { number: FRIEND, text: LONG, state: 'received', time: '2026-01-29T17:00:00.000Z' },
  ])
  expect((await inbox())?.store).toBe('full')
  expect(await host.sh('ls -d /etc/console-sms /run/console-sms 2>/dev/null || true'), 'what listing wrote').toBe('')
  const gsmText = `${all.find(({ number }) => number === '+15555550102')?.text}`
  expect(countSmsParts(gsmText)).toEqual({ count: 1, left: 160 - 1 - alphabet.length - escaped.length - 8 })

  await device.run(markSmsSeen, { modem, ids: [long.id] })
  expect((await messages()).filter(({ isNew }) => !isNew)).toMatchObject([{ id: long.id }])
  const other = all.find(({ number }) => number === 'TestNet') as Sms
  const staleId = `${other.id.split('.')[0]}.${long.id.split('.')[1]}`
  await expect(device.run(deleteSms, { modem, ids: [staleId] })).rejects.toMatchObject({ code: 'NotFound' })
  await device.run(deleteSms, { modem, ids: [long.id] })
  expect([...radio.slots.values()].sort()).toEqual(pdus.slice(2).sort())
  expect((await host.sh('cat /etc/console-sms/wwan')).trim()).toBe('')

  await switchToUqmi(host, pdus)
  // Home in two other browsers.
  const ask = '/usr/libexec/console-uqmi -s -t 3000 -d /dev/cdc-wdm0 --get-signal-info'
  const home = () => runScript(host, `for _ in 1 2 3 4; do ${ask}; done`)
  const [viaUqmi, { stdout }] = await Promise.all([messages(), home(), home(), call('list', {})])
  expect(stdout).toBe('{"type":"lte"}\n'.repeat(4))
  expect(contentOf(viaUqmi)).toEqual(contentOf(all))
  await device.run(deleteSms, { modem, ids: viaUqmi.filter(({ number }) => number === FRIEND).map(({ id }) => id) })
  expect(await host.sh('ls /run/qmi/sim; ls /run/overlap 2>/dev/null || true')).toMatch(/^2\s3\s4\s5\s*$/)
  expect(await call('send', { sendId: 'a', number: FRIEND, text: 'Hi' })).toEqual({ error: 'Unsupported' })
})

test('a message reaches exactly its recipient, with exactly its text, once', async ({ newHost, onTestFinished }) => {
  const { host, radio, device, inbox, messages, call } = await openRouter(newHost, onTestFinished)
  const send = (sendId: string, text: string) => device.run(sendSms, { modem, number: FRIEND, text, sendId })
  function takeSent() {
    const parts = radio.sent.splice(0)
    const to = [...new Set(parts.map(({ number }) => number))]
    return { to, text: parts.map(({ text }) => text).join(''), count: parts.length }
  }
  const exactly = (text: string) => ({ to: [FRIEND], text, count: countSmsParts(text).count })

  await Promise.all([send('long', LONG), call('send', { sendId: 'long', number: FRIEND, text: LONG })])
  expect(takeSent()).toEqual({ ...exactly(LONG), count: 2 })
  expect(await inbox()).toMatchObject({ store: 'unknown', messages: [{ text: LONG, state: 'sent', sendId: 'long' }] })

  radio.network.refusal = '+CMS ERROR: 322'
  await expect(send('quote', INJECTION)).rejects.toMatchObject({ kind: 'rejected', code: 'MemoryFull' })
  radio.network.refusal = ''
  await send('quote', INJECTION)
  expect(takeSent()).toEqual(exactly(INJECTION))

  const isNewer = (await host.sh('mmcli --help-messaging')).includes('with-text')
  if (!isNewer) {
    await expect(send('both', BOTH_QUOTES)).rejects.toMatchObject({ kind: 'rejected', code: 'Quotes' })
    await installNewerMmcli(host)
  }
  // A script that has no patience leaves the message on its way.
  await host.write(`${TOOLS}/sleep`, '#!/bin/sh\n', '755')
  await until(
    'the confirmation',
    async () => (await Promise.allSettled([send('both', BOTH_QUOTES)]))[0].status === 'fulfilled',
  )
  expect(takeSent()).toEqual(exactly(BOTH_QUOTES))
  expect(await messages()).toHaveLength(3)

  expect(await call('send', { sendId: 'a', number: `${FRIEND}',smsc='1`, text: 'Hi' })).toEqual({
    error: 'InvalidArgs',
  })
  expect(await host.sh('ls -l /run/console-sms; grep -rs . /run/console-sms || true')).not.toMatch(/said|конец|text\./)
})

test('a USSD menu takes an answer', async ({ newHost, onTestFinished }) => {
  const { at, device } = await openRouter(newHost, onTestFinished)
  const ask = (step: 'start' | 'answer' | 'end', text = '') => device.run(sendUssd, { modem, step, text })
  const menu = { text: '1 "Баланс"\n2 Data \\ what\'s left', isOpen: true }
  expect(await ask('start', '*100#')).toEqual(menu)
  expect(await ask('start', '*100#'), 'with the menu left open').toEqual(menu)
  await expect(ask('answer', '1",15;+CFUN=0')).rejects.toMatchObject({ code: 'Quotes' })
  expect(await ask('answer', '1')).toEqual({ text: 'Balance 12.50 €', isOpen: false })
  expect(await ask('end')).toEqual({ text: '', isOpen: false })
  expect(at.heard.filter((command) => command.startsWith('+CUSD=1,'))).toHaveLength(3)
})
