// The console runs as it does on a router. What it would use to reach beyond its tab is replaced first.

import { addresses, menu, simulation } from 'virtual:demo'
import { keepToThisTab } from './own-tab'
import { disarmRouterLinks } from './router-links'
import { simulatedFetch } from './simulated-fetch'
import { saveVisit, visit } from './visit'

globalThis.fetch = simulatedFetch({ simulation, menu, page: location.href, visit, onChange: saveVisit })
keepToThisTab()
disarmRouterLinks(addresses)
import('./start')
