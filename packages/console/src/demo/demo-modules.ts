import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import type { LoadedBrand } from '../brand/load-brand'
import { apiFilesOf } from '../wire/brand-simulator'
import type { Simulation } from '../wire/simulated-router'
import { loginsOf } from '../wire/simulator-logins'

const literal = JSON.stringify
const ID = 'virtual:demo'

/** The simulation as JSON, with its functions imported from the brand's files. */
function demoCode(brand: LoadedBrand, simulation: Simulation, menuText: string): string {
  const { folder, simulator, menuUrl = 'menu_conf.json', factoryAddress, support } = brand
  const apis = apiFilesOf(brand)
  return `
    ${apis.map(({ file }, index) => `import api${index} from ${literal(file)}`).join('\n')}
    ${simulator ? `import operations from ${literal(resolve(folder, simulator))}` : 'const operations = {}'}
    const apis = [${apis.map(({ paths }, index) => `{ paths: ${literal(paths)}, simulate: api${index} }`)}]
    export const simulation = { ...${literal(simulation)}, operations, apis }
    export const logins = ${literal(loginsOf(brand))}
    export const menu = ${literal({ url: menuUrl, text: menuText })}
    export const addresses = ${literal({ factoryAddress, support })}
  `
}

// The simulated router is behind `fetch`, and an upload to it is there at once.
const UPLOAD_BY_FETCH = `
  import { fetchTransport } from './fetch-transport'
  export function xhrUpload(request) {
    request.onUpload(1)
    return fetchTransport(fetch)(request)
  }
`

/** The modules in which a demo differs from firmware. */
export const demoModules = (brand: LoadedBrand, simulation: Simulation, menuText: string): Plugin => ({
  name: 'demo-modules',
  enforce: 'pre',
  resolveId: { filter: { id: /^virtual:demo$/ }, handler: () => `\0${ID}` },
  load: {
    filter: { id: /virtual:demo$|console-kit\/src\/backends\/http\/xhr-upload\.ts$/ },
    handler: (id) => (id === `\0${ID}` ? demoCode(brand, simulation, menuText) : UPLOAD_BY_FETCH),
  },
})
