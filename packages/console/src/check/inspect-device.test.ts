import { createSimulator, GET, type Simulator } from '@router/simulator'
import { listen, serveSimulator } from '@router/simulator/server'
import { expect, onTestFinished, test } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import type { Brand } from '../brand/brand'
import { loadBrand } from '../brand/load-brand'
import { brandSimulator } from '../wire/brand-simulator'
import { inspectDevice } from './inspect-device'
import { suggestedMenu } from './suggested-menu'

const noWait = async () => {}

async function inspect(simulator: Pick<Simulator, 'fetch'>, brand?: Brand, password = 'admin') {
  const server = await serveSimulator(simulator as Simulator)
  onTestFinished(server.close)
  const { findings, shapes } = await inspectDevice(new URL(server.url), { username: 'admin', password }, brand, noWait)
  const misfits = findings.filter(({ verdict }) => verdict !== 'fine' && verdict !== 'untested')
  return { shapes, findings, misfits: misfits.map(({ route, verdict, details }) => `${route} ${verdict}: ${details}`) }
}

test('every screen fits the simulator, and only reads are sent', async () => {
  const simulator = createSimulator()
  const { misfits, findings } = await inspect(simulator)
  expect(misfits).toEqual([])
  expect(findings).toHaveLength(48)
  const others = simulator.requests.map(({ operation }) => operation).filter((name) => !/^get/.test(name))
  expect([...new Set(others)].sort()).toEqual(['login', 'logout', 'long_link', 'search_ctcode_and_channals'])
})

test('names missing fields and unsupported operations', async () => {
  const operations = { get_url_filter: GET(() => ({ enabled: '1' })) }
  expect((await inspect(createSimulator({ profile: '2.4g-only', operations }))).misfits).toEqual([
    '/wifi/5g unsupported: getWiFi5 (assumed): unsupported, code -5',
    '/advanced/url_filter fields missing: get_url_filter (assumed) lacks urls',
  ])
})

/** A router whose web server fails the first reads of the 5 GHz radio. */
function failing(times: number): Pick<Simulator, 'fetch'> {
  const simulator = createSimulator()
  let left = times
  return {
    fetch: async (input, init) =>
      new Request(input instanceof Request ? input.url : input).url.includes('op=getWiFi5') && left-- > 0
        ? new Response('', { status: 503 })
        : simulator.fetch(input, init),
  }
}

test('a lost read is tried again', async () => {
  expect((await inspect(failing(2))).misfits).toEqual([])
})

test('the suggested menu switches off what the device lacks, and not what could not be read', async () => {
  const { findings, misfits } = await inspect(failing(Infinity))
  expect(misfits).toEqual([expect.stringContaining('/wifi/5g failed')])
  expect(suggestedMenu(findings)).toMatchObject({ wifi: { wifi_5: 1 } })
  const lacking = await inspect(createSimulator({ profile: '2.4g-only' }))
  expect(suggestedMenu(lacking.findings)).toMatchObject({ wifi: { wifi_5: 0 } })
})

test('shapes hold no value', async () => {
  const operations = {
    get_url_filter: GET(() => ({ enabled: 1, urls: ['example.com'], hits: { '192.168.1.104': 3 } })),
  }
  const { shapes } = await inspect(createSimulator({ operations }))
  expect(shapes.get_url_filter).toEqual({
    code: 'string',
    reason: 'string',
    enabled: 'number',
    urls: ['string'],
    hits: { '*': 'number' },
  })
  expect(JSON.stringify(shapes)).not.toMatch(/correct-horse|Router-0001|192\.168|[\da-f]{32}/)
})

test("follows a brand's wire overrides", async () => {
  const getWiFi2 = { name: 'get_wlan', method: 'POST', fields: { ssid: 'wlan_name' }, data: 'result.radio' }
  const brand = await loadBrand(brandFolder({ wire: { operations: { getWiFi2 } } }))
  const simulator = await brandSimulator(brand)
  expect((await inspect(simulator)).misfits).toEqual([
    '/wifi/2.4g unsupported: getWiFi2 (reported): unsupported, code -5',
  ])
  const { misfits, shapes } = await inspect(simulator, brand)
  expect(misfits).toEqual([])
  expect(shapes.get_wlan).toMatchObject({ result: { radio: { wlan_name: 'string' } } })
})

test('a wrong password is named', async () => {
  await expect(inspect(createSimulator(), undefined, 'wrong')).rejects.toThrow(
    'The device refused the username or the password.',
  )
})

test('a failed sign-in says what to try, without the password', async () => {
  const advice = (url: string) =>
    inspectDevice(new URL(url), { username: 'admin', password: 'hunter2' }).catch(({ message }) => message)
  const other = await listen((_, response) => response.writeHead(404).end())
  onTestFinished(other.close)
  const moved = await listen(({ url }, response) => response.writeHead(302, { location: other.url + url }).end())

  expect(await advice(other.url)).toContain('It answered with HTTP 404. If its script or its login differs, set wire')
  const redirected = await advice(moved.url)
  expect(redirected).toContain(`It redirects to ${new URL(other.url).origin};`)
  expect(redirected).not.toContain('hunter2')
  await moved.close()
  expect(await advice(moved.url)).toContain('Check the address and the port (')
})
