import { expect, onTestFinished, test } from 'vitest'
import { createSimulator } from './create-simulator'
import { serveSimulator } from './server'

async function serve() {
  const simulator = createSimulator()
  const { url, close } = await serveSimulator(simulator)
  onTestFinished(close)
  const login = await fetch(`${url}cgi-bin/webapi?op=login&username=admin&password=admin`)
  const { access_token } = await login.json()
  const send = (operation: string, init?: RequestInit) =>
    fetch(`${url}cgi-bin/webapi?op=${operation}&access_token=${access_token}`, init)
  return { simulator, url, send }
}

test('listens on loopback, and serves the menu file', async () => {
  const { url } = await serve()
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/)
  expect(await (await fetch(`${url}menu_conf.json`)).json()).toHaveProperty('config.fail_max', 10)
})

test('takes a form and an upload', async () => {
  const { send } = await serve()
  await send('set_acl_status', { method: 'POST', body: new URLSearchParams({ acl_enabled: '0' }) })
  expect(await (await send('get_acl_status')).json()).toHaveProperty('acl_enabled', '0')

  const body = new FormData()
  body.append('file', new File([new Uint8Array(200_000)], 'fw.bin'))
  expect(await (await send('sysupgrade_upload_file', { method: 'POST', body })).json()).toHaveProperty('code', '1')
})

test('refuses a broken body like any bad request', async () => {
  const { send } = await serve()
  const reply = await send('set_acl_rule', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{',
  })
  expect(await reply.json()).toHaveProperty('code', '-4')
})

test('breaks the connection where the router would not answer, and goes on serving', async () => {
  const { simulator, send } = await serve()
  simulator.faults = { drop: 'before' }
  await expect(send('long_link')).rejects.toThrow(TypeError)
  simulator.faults = {}
  expect((await send('long_link')).status).toBe(200)
})

test('fails to start on a port that is taken', async () => {
  const { simulator, url } = await serve()
  await expect(serveSimulator(simulator, { port: Number(new URL(url).port) })).rejects.toThrow('EADDRINUSE')
})
