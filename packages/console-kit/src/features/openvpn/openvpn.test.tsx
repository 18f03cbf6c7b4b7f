import { act, fireEvent, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { CA, CERT, fakePem, KEY, PROFILE } from '../../../test/fake-pem'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { OpenVpnSettings } from './openvpn-settings'

async function choose(text: string) {
  const reads = vi.spyOn(FileReader.prototype, 'readAsText')
  fireEvent.change(field('Import profile'), { target: { files: [new File([text], 'office.ovpn')] } })
  // The reader does not follow the fake clock.
  const reader = reads.mock.contexts.at(-1) as FileReader
  await act(() => new Promise((resolve) => reader.addEventListener('loadend', resolve)))
  await wait(500)
}

test('fills the form from a profile, names what it left, and saves only when asked', async () => {
  const { sent } = await renderConnected(<OpenVpnSettings />)
  await choose(PROFILE)
  expect(screen.getByText(/Not used: cipher, extra-certs$/)).toBeTruthy()
  expect(sent('set_openvpn')).toEqual([])
  fireEvent.click(field('Enable'))
  await press('Save')
  const server = { enabled: '1', remote: 'vpn.example.com', port: '443', proto: 'tcp', dev_type: 'tap' }
  const unknown = { client: '1', nobind: '1', verb: '3', comp_lzo: 'no' }
  expect(sent('set_openvpn')).toEqual([
    { method: 'POST', query: {}, body: { ...server, ca: CA, cert: CERT, key: KEY, ...unknown } },
  ])
  await wait(5000)
  expect(screen.getByText('Connected')).toBeTruthy()
})

test('a profile leaves a locked field alone, and says so', async () => {
  await renderConnected(<OpenVpnSettings />, { host: { fields: { openVpnClient: { port: 'locked' } } } })
  await choose(PROFILE)
  expect(field('Port').value).toBe('1194')
  expect(screen.getByText(/extra-certs, port$/)).toBeTruthy()
})

test('a broken profile changes nothing, and a bad value shows at its field', async () => {
  await renderConnected(<OpenVpnSettings />)
  await choose('remote vpn.example.com\n<ca>')
  expect(messageOf('Import profile')).toBe('Line 2: "<ca>" is unmatched.')
  expect(field('Server address').value).toBe('')
  await choose('remote vpn.example.com 65536')
  expect(messageOf('Port')).toBe('Please enter the correct port number')
})

test('names what is wrong with each PEM field', async () => {
  const { sent } = await renderConnected(<OpenVpnSettings />)
  fill('CA certificate', 'x'.repeat(256 * 1024 + 1))
  fill('Client certificate', `${CERT}\n-----END CERTIFICATE-----`)
  fill('Private key', CERT)
  await press('Save')
  expect(['CA certificate', 'Client certificate', 'Private key'].map(messageOf)).toEqual([
    'At most 256 KiB.',
    'Line 4: "-----END CERTIFICATE-----" is unmatched.',
    '"-----BEGIN PRIVATE KEY-----" is missing.',
  ])
  expect(sent('set_openvpn')).toEqual([])
})

test('keeps the key out of the draft store', async () => {
  const drafts = new Map<string, unknown>()
  await renderConnected(<OpenVpnSettings />, { host: { drafts } })
  await choose(PROFILE)
  const stored = JSON.stringify([...drafts])
  expect(stored).toContain('FAKE+CLIENT')
  expect(stored).not.toContain('FAKE+KEY')
})

test('says that a profile with a login cannot connect, and leaves the form alone', async () => {
  await renderConnected(<OpenVpnSettings />)
  await choose(`${PROFILE}nobind\nauth-user-pass\ntls-auth ta.key 1`)
  expect(messageOf('Import profile')).toBe(
    'The router cannot connect, as it does not support: Username + Password, tls-auth',
  )
  expect([screen.queryByText(/Not used/), field('Server address').value]).toEqual([null, ''])
})

test('refuses a pasted key that has a passphrase', async () => {
  const { sent } = await renderConnected(<OpenVpnSettings />)
  fill('Private key', fakePem('ENCRYPTED PRIVATE KEY', 'FAKE+KEY'))
  await press('Save')
  expect(messageOf('Private key')).toBe('The router cannot connect, as it does not support: Private key + Password')
  expect(sent('set_openvpn')).toEqual([])
})

test.each([false, true])('a second profile keeps nothing of the first; saved: %s', async (saved) => {
  const { sent } = await renderConnected(<OpenVpnSettings />)
  await choose(PROFILE)
  if (saved) await press('Save')
  await choose('remote other.example.com\nca ca.crt\ncert ada.crt\nkey ada.key')
  expect(screen.getByText(/Not used: ca, cert, key$/)).toBeTruthy()
  expect(field('Private key').value).toBe('')
  await press('Save')
  expect(sent('set_openvpn').at(-1)?.body).toMatchObject({ remote: 'other.example.com', ca: '', cert: '' })
})

test('a new certificate is not paired with the key that the router hides', async () => {
  const { sent } = await renderConnected(<OpenVpnSettings />)
  await choose(PROFILE)
  await press('Save')
  await choose(`remote other.example.com\nkey ada.key\n<cert>\n${fakePem('CERTIFICATE', 'FAKE+OTHER')}\n</cert>`)
  await press('Save')
  expect(messageOf('Private key')).toBe('"-----BEGIN PRIVATE KEY-----" is missing.')
  expect(sent('set_openvpn')).toHaveLength(1)
})
