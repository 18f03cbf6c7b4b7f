import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { createSimulator } from '@router/simulator'
import { simulatorListener } from '@router/simulator/server'
import sirv from 'sirv'
import { expect } from 'vitest'
import { createDevice, guestWifi, wifi5 } from '../src/device'
import { webapi } from '../src/webapi'
import { test } from './harness/test'
import { openWebKit } from './programs/webkit'

const FIRMWARE = resolve(import.meta.dirname, '../../../dist/examples/haven')

const field = (label: string) => `//*[@id=//label[.="${label}"]/@for]`
const button = (name: string) => `//button[.="${name}"]`
const text = (words: string) => `//*[contains(text(), "${words}")]`

test('on WebKit, an owner signs in, follows the guide, answers a dialog and saves', async ({ newHost }) => {
  if (!existsSync(FIRMWARE)) throw new Error('This test needs an image. Run: npm run build:firmware haven')
  const simulator = createSimulator()
  const [router, files] = [simulatorListener(simulator), sirv(FIRMWARE, { dev: true })]
  const browser = await openWebKit(
    await newHost(),
    (request, response) => (request.url?.startsWith('/cgi-bin') ? router : files)(request, response),
    { width: 390, height: 844 },
  )
  const overflow = () => browser.evaluate('document.documentElement.scrollWidth - innerWidth')

  await browser.visit('/')
  expect(await browser.evaluate('navigator.vendor')).toMatch(/^Apple/)
  // The browser's toolbar keeps it a little wider than asked.
  expect(await browser.evaluate('innerWidth')).toBeLessThan(480)
  await browser.type(field('Username'), 'admin')
  await browser.type(field('Password'), 'admin')
  await browser.click(button('Log in'))

  await browser.type(field('New password'), 'tide and harbour')
  await browser.type(field('Repeat new password'), 'tide and harbour')
  await browser.click(button('Next'))
  await browser.find(text('The internet works'))
  await browser.click(button('Next'))
  await browser.type(field('WiFi name'), '-Quay')
  await browser.click(button('Generate'))
  expect(await overflow()).toBeLessThanOrEqual(0)
  await browser.click(button('Next'))
  await browser.find(field('Time zone'))
  await browser.click(button('Next'))
  await browser.click(button('Apply'))
  await browser.find(text('The router is set up'))
  const card = await browser.evaluate<string>('document.querySelector("figure").innerText')
  await browser.click(button('Done'))

  await browser.find(text('The guest network is on.'))
  await browser.visit('/#/system/setup')
  await browser.click(button('New guest pass'))
  await browser.click(`//dialog[@open]${button('New guest pass')}`)
  await browser.find('//figure/b[2][.!="welcome-in"]')
  const pass = await browser.evaluate<string>('document.querySelector("figure").innerText')
  expect(await overflow()).toBeLessThanOrEqual(0)
  browser.close()

  const device = createDevice({ backend: webapi({ url: '/cgi-bin', fetch: simulator.fetch }) })
  await device.signIn({ username: 'admin', password: 'tide and harbour' })
  const [main, guests] = [await device.read(wifi5), await device.read(guestWifi)]
  expect(main.ssid).toContain('-Quay')
  expect(card.split(/\n+/)).toEqual(expect.arrayContaining([main.ssid, main.password]))
  expect(pass.split(/\n+/)).toContain(guests.password)
})
