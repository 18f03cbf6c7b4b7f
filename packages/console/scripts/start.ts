import { Command, Option } from 'commander'
import type { BackendName } from '../src/brand/backends'
import { loadBrand } from '../src/brand/load-brand'
import { backendOption, configurationOption, parsePort, profileOption, runProgram } from '../src/cli/program'
import { parseDeviceUrl, proxyRoutes, simulatorRoutes } from '../src/serve/device-routes'
import { serveFirmware } from '../src/serve/serve-firmware'
import { brandSimulator, type SimulatorChoice } from '../src/wire/brand-simulator'
import { loginAdvice } from '../src/wire/simulator-logins'
import { buildStockBrand, folderOf, STOCK_BRANDS } from './stock-brands'

interface Options extends SimulatorChoice {
  brand: string
  backend?: BackendName
  port?: number
  device?: string
}

await runProgram(
  new Command('npm start --')
    .description('Builds the firmware console and serves it on loopback.')
    .addOption(new Option('--brand <name>', 'a folder of themes/').choices(STOCK_BRANDS).default(STOCK_BRANDS[0]))
    .addOption(profileOption().default('full'))
    .addOption(configurationOption())
    .addOption(backendOption())
    .option('--port <number>', 'the default is any free port', parsePort)
    .option('--device <url>', 'a real router, instead of the simulator')
    .action(async ({ brand: name, backend, port, device, ...choice }: Options) => {
      const brand = await loadBrand(folderOf(name), backend)
      const routes = device
        ? proxyRoutes(parseDeviceUrl(device), brand)
        : simulatorRoutes(await brandSimulator(brand, choice), brand)
      const { url } = await serveFirmware(await buildStockBrand(name, brand.backend), routes, { port })
      console.log(`\nConsole: ${url}\n${device ? `Router:  ${new URL(device).origin}` : loginAdvice(brand)}`)
    }),
)
