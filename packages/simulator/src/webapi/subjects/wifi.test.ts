import { expect, test } from 'vitest'
import { createSimulator, type Profile } from '../../index'

async function signIn(profile?: Profile) {
  const { fetch } = createSimulator({ profile })
  const login = await fetch('/cgi-bin/webapi?op=login&username=admin&password=admin')
  const { access_token } = (await login.json()) as { access_token: string }
  return async (query: string, body?: object) => {
    const init = body && { method: 'POST', body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }
    const reply = await fetch(`/cgi-bin/webapi?access_token=${access_token}&op=${query}`, init)
    return ((await reply.json()) as { code: string }).code
  }
}

test.each([
  ['setWiFi2', { htmode: 'ht80' }, '-4'],
  ['setWiFi2', { threshold: '255' }, '-4'],
  ['setWiFi2', { country: 'US', channel: '12' }, '-6'],
  ['setWiFi5', { channel: '165' }, '-4'],
  ['setWiFi5', { channel: '165', htmode: 'ht20' }, '1'],
  ['set_wifi_guest', { guest_ssid: '' }, '-4'],
  ['set_wifi_guest', { guest_key: '1234567' }, '-4'],
  ['set_wifi_power', { wifi_power: 'turbo' }, '-4'],
  ['set_wifi_apclient', { enabled: '1' }, '-4'],
  ['set_wifi_apclient', { enabled: '1', ssid: 'Upstairs', encryption: 'psk2+ccmp' }, '-4'],
  ['site_survey&wifimode=6', undefined, '-4'],
  ['test_ping&host=two%20words&ipversion=4', undefined, '-4'],
  ['test_ping&host=example.com&ipversion=5', undefined, '-4'],
])('%s with %j answers %s', async (query, body, code) => {
  const call = await signIn()
  expect(await call(query, body)).toBe(code)
})

test('pairs only while the mesh is on', async () => {
  const call = await signIn()
  expect(await call('mesh_botton', {})).toBe('1')
  await call('set_mesh_status', { mesh_enabled: '0' })
  expect(await call('mesh_botton', {})).toBe('-4')
})

test('a router with one radio neither scans nor joins at 5 GHz', async () => {
  const call = await signIn('2.4g-only')
  expect([await call('site_survey&wifimode=5'), await call('set_wifi_apclient', { wifimode: '5' })]).toEqual([
    '-5',
    '-4',
  ])
})
