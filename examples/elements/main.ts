import { createSimulator } from '@router/simulator'
import { listen } from '@router/simulator/server'
import { site } from './site'

const { url } = await listen(site(createSimulator()))
console.log(`Open ${url} and log in as admin / admin.`)
