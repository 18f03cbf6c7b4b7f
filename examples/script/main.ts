import { randomBytes } from 'node:crypto'
import { webapi } from '@router/console-kit/webapi'
import { createSimulator, type Faults } from '@router/simulator'
import { rotateGuestPassword } from './rotate'

const urls = process.argv.slice(2)
const { ROUTER_USERNAME: username = 'admin', ROUTER_PASSWORD: adminPassword = urls.length ? '' : 'admin' } = process.env

function stop(message: string): never {
  console.error(message)
  process.exit(2)
}

for (const url of urls) if (!/^https?:\/\/\S+$/.test(url)) stop(`"${url}" is not a URL such as http://ROUTER/cgi-bin.`)
if (!adminPassword) stop("Set ROUTER_PASSWORD to the routers' password.")

const simulated = (faults?: Faults) => webapi({ url: '/cgi-bin', fetch: createSimulator({ faults }).fetch })
const routers = urls.length
  ? Object.fromEntries(urls.map((url) => [url, webapi({ url })]))
  : { shop: simulated(), depot: simulated(), kiosk: simulated({ ignoreSaves: true }) }

const password = randomBytes(9).toString('base64url')
// First, so that an interrupted run leaves no router with a password that nobody knows.
console.log(`New guest password: ${password}`)
const results = await rotateGuestPassword(routers, { username, password: adminPassword }, password)
for (const { name, failure } of results) console.log(`${name}: ${failure ? `failed (${failure})` : 'changed'}`)
process.exitCode = results.some(({ failure }) => failure) ? 1 : 0
