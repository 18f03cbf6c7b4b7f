import { once } from 'node:events'
import { createServer, type RequestListener, request } from 'node:http'
import { json } from 'node:stream/consumers'
import type { Host } from '../harness/host'
import { until } from '../harness/process'

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf'

// The test is outside the host's network, so two sockets in its /run stand for two of its loopback ports.
const RELAY = `
const { connect, createServer } = require('node:net')
const relayTo = (target) =>
  createServer((near) => {
    const far = connect(target)
    near.on('error', () => far.destroy()).pipe(far).on('error', () => near.destroy()).pipe(near)
  })
relayTo({ path: '/run/site.sock' }).listen(80, '127.0.0.1', () =>
  relayTo({ host: '127.0.0.1', port: 4444 }).listen('/run/driver.sock', () => console.log('relaying')),
)`

/** WebKit's own browser on a test host, where `site` answers `http://127.0.0.1/`. Elements are found by XPath. */
export async function openWebKit(host: Host, site: RequestListener, size: { width: number; height: number }) {
  const run = host.network.replace('ns/net', 'root/run')
  const server = createServer(site).listen(`${run}/site.sock`).unref()
  await once(server, 'listening')
  await host.start(process.execPath, '-e', RELAY).printed('relaying')
  // X keeps its socket and lock in /tmp.
  await host.sh('mount -t tmpfs lab /tmp')
  await host.start('Xvfb', '-displayfd', '1', '-screen', '0', '800x1000x24', '-nolisten', 'tcp').printed('0\n')
  const environment = ['DISPLAY=:0', 'HOME=/run', 'NO_AT_BRIDGE=1', 'WEBKIT_DISABLE_COMPOSITING_MODE=1']
  const driver = host.start('env', ...environment, 'WebKitWebDriver', '--host=127.0.0.1', '--port=4444')

  async function send<Value>(path: string, body?: object): Promise<Value> {
    const sent = request({ socketPath: `${run}/driver.sock`, path, method: body ? 'POST' : 'GET', agent: false })
    const [reply] = await once(sent.end(body && JSON.stringify(body)), 'response')
    const { value } = (await json(reply)) as { value: Value }
    if (reply.statusCode !== 200) throw new Error(`${path}: ${JSON.stringify(value)}\n${driver.output()}`)
    return value
  }

  await until('the driver', () => send('/status').catch(() => false))
  const binary = (await host.sh('ls /usr/lib/*/webkit2gtk-*/MiniBrowser | head -n 1')).trim()
  const options = { binary, args: ['--automation'] }
  const { sessionId } = await send<{ sessionId: string }>('/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options, timeouts: { implicit: 20_000 } } },
  })
  const command = <Value>(path: string, body?: object) => send<Value>(`/session/${sessionId}${path}`, body)
  const evaluate = <Value>(code: string) => command<Value>('/execute/sync', { script: `return ${code}`, args: [] })

  await command('/window/rect', size)

  /** Waits for the element. */
  async function find(xpath: string): Promise<string> {
    const found = await command<Record<string, string>>('/element', { using: 'xpath', value: xpath }).catch(
      async (cause) => {
        throw new Error(`No ${xpath} in:\n${await evaluate('document.body.innerText')}`, { cause })
      },
    )
    return `/element/${found[ELEMENT]}`
  }

  return {
    find,
    evaluate,
    visit: (path: string) => command('/url', { url: `http://127.0.0.1${path}` }),
    click: async (xpath: string) => command(`${await find(xpath)}/click`, {}),
    type: async (xpath: string, text: string) => command(`${await find(xpath)}/value`, { text }),
    close: () => server.close().closeAllConnections(),
  }
}
