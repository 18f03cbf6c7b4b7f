import { randomBytes } from 'node:crypto'
import { webapi } from '@router/console-kit/webapi'
import { createSimulator, type Faults } from '@router/simulator'
import { rotateGuestPassword } from './rotate'

const urls = process.argv.slice(2)
const { ROUTER_USERNAME: username = 'admin', ROUTER_PASSWORD: adminPassword = urls.length ? '' : 'admin' } = process.env
if (!adminPassword) {
  console.error("Set ROUTER_PASSWORD to the routers' password.")
  process.exit(2)
}

const simulated = (faults?: Faults) => webapi({ url: '/cgi-bin', fetch: createSimulator({ faults }).fetch })
const routers = urls.length
  ? Object.fromEntries(urls.map((url) => [url, webapi({ url })]))
  : { shop: simulated(), depot: simulated(), kiosk: simulated({ ignoreSaves: true }) }

const password = randomBytes(9).toString('base64url')
const results = await rotateGuestPassword(routers, { username, password: adminPassword }, password)
console.log(`New guest password: ${password}`)
for (const { name, failure } of results) console.log(`${name}: ${failure ? `failed (${failure})` : 'changed'}`)
process.exitCode = results.some(({ failure }) => failure) ? 1 : 0
