import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, fill, press, wait } from '../../../test/render'
import { renderConnected } from '../../testing'
import { DdnsSettings } from '../ddns/ddns-settings'
import { ddns, ddnsStatus } from '../ddns/model'
import { ddnsScriptsFeature } from './device'
import { outcomeOf, tellingLinesOf } from './log'

const features = [ddnsScriptsFeature]
const ACCOUNT = { enabled: true, server: 'duckdns.org', domain: 'home.example', password: 'a-token' }

test("the router's providers are offered, and a refusal shows with its answer but without the account", async () => {
  await renderConnected(<DdnsSettings />, { backend: 'openwrt', features, simulator: { packages: ['ddns-scripts'] } })
  await wait(1000)
  expect(field('Domain').value).toBe('')
  fireEvent.click(field('Enable'))
  expect(field('Server').tagName).toBe('SELECT')
  fill('Server', 'duckdns.org')
  fill('Domain', 'home.example')
  fill('Password', 'wrong')
  await press('Save')
  await wait(20_000)
  expect(screen.getByText('Update failed')).toBeTruthy()
  expect(document.body.textContent).toContain('answered: badauth')
  expect(document.body.textContent).not.toContain('password=')
})

test.each(['renamed', 'pppoe-vlan', 'modem-only', 'dsa-vlans'] as const)(
  'it updates on %s, over HTTPS',
  async (configuration) => {
    const { device, changes } = await connectOpenwrt({ features, packages: ['ddns-scripts'], configuration })
    await settle(device.update(ddns, ACCOUNT))
    expect(changes()).toContain('ddns.console_ddns.use_https=1')
    expect(await settle(device.read(ddnsStatus))).toEqual({ updated: true })
    await expect(settle(device.update(ddns, { server: 'unknown.example' }))).rejects.toMatchObject({
      problems: { server: { code: 'choice' } },
    })
  },
)

test.each([
  [[" info : Update successful - IP '192.0.2.1' send", " note : PID '7' started at 12:00"], undefined],
  [[" info : Forced update successful - IP: '192.0.2.1' send", ' WARN : Updating IP at DDNS provider failed'], false],
  [['ERROR : cURL Error', ' info : Rerun IP check at 12:10'], true],
  [['      : DDNS Provider answered:\nupdate successful'], undefined],
])('the log %j means %s', (lines, outcome) => {
  expect(outcomeOf(tellingLinesOf(lines.map((line) => ` 120000 ${line}\n`).join('')))).toBe(outcome)
})
