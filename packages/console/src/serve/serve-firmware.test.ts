import { get } from 'node:http'
import { join } from 'node:path'
import { createSimulator } from '@router/simulator'
import { listen, serveSimulator } from '@router/simulator/server'
import { expect, onTestFinished, test } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { proxyRoutes } from './device-routes'
import { serveFirmware } from './serve-firmware'

async function proxyTo(device: { url: string; close(): Promise<void> }) {
  const folder = brandFolder(
    {},
    { 'www/index.html': 'page', 'www-private/key': 'secret', 'www/menu_conf.json': '{"ours":{}}' },
  )
  const server = await serveFirmware(join(folder, 'www'), proxyRoutes(new URL(device.url)))
  onTestFinished(server.close)
  return server.url
}

const json = async (url: string) => (await fetch(url)).json()

test('passes the script and the menu file to the device, and says when it is gone', async () => {
  const device = await serveSimulator(createSimulator({ profile: '2.4g-only' }))
  const url = await proxyTo(device)
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/)
  expect((await json(`${url}cgi-bin/webapi?op=login&username=admin&password=admin`)).code).toBe('1')
  expect((await json(`${url}menu_conf.json?time=1`)).wifi.wifi_5).toBe(0)
  await device.close()
  expect((await fetch(`${url}cgi-bin/webapi?op=long_link`)).status).toBe(502)
})

test("serves the image's menu file if the device has none, and nothing outside its folder", async () => {
  const device = await listen((_, response) => response.writeHead(404).end())
  onTestFinished(device.close)
  const url = await proxyTo(device)
  expect(await json(`${url}menu_conf.json`)).toEqual({ ours: {} })

  // fetch would tidy these paths before sending them.
  const statusOf = (path: string) =>
    new Promise((done) => get(url, { path }, (response) => done(response.resume().statusCode)))
  const outside = ['/../brand.ts', '/%2e%2e/brand.ts', '/..%2fbrand.ts', '/..%5cbrand.ts', '/../www-private/key']
  for (const path of [...outside, '/%00', '/%zz']) expect(await statusOf(path), path).toBe(404)
  expect(await statusOf('/index.html')).toBe(200)
  expect((await fetch(url)).headers.get('content-security-policy')).toBe("default-src 'self'; frame-ancestors 'none'")
})
