import { createRequire } from 'node:module'
import { Command } from 'commander'
import { buildBrand } from './build'
import { checkDevice } from './check'
import { buildDemo } from './demo'
import { serveDev } from './dev'
import { initBrand } from './init'
import { packageBrand } from './package'
import { backendOption, configurationOption, parsePort, profileOption } from './program'
import { addShellCommands } from './shell-commands'
import { writeTemplate } from './translate'

const FOLDER = 'the brand folder'

/** The command line of `router-console`. */
export const program = new Command('router-console')
  .description('Builds a white-label router console from a brand folder, and manages the settings of routers.')
  .version(createRequire(import.meta.url)('@router/console/package.json').version)
  .addHelpText('after', '\nExit codes: 0 done, 1 failed, 2 "diff" found drift, 3 something does not fit the router.')

program
  .command('init')
  .description('write a brand folder that builds as it is')
  .argument('<dir>', 'where to write it')
  .action(initBrand)

program
  .command('dev')
  .description('serve a brand with hot reload, over the simulator or a device')
  .argument('[dir]', FOLDER, '.')
  .option('--device <url>', 'a real router, instead of the simulator')
  .addOption(profileOption())
  .addOption(configurationOption())
  .option('--menu <file>', "one model's menu file, instead of the simulator's or the device's")
  .option('--port <number>', 'the default is any free port', parsePort)
  .option('--host <address>', 'where to listen', '127.0.0.1')
  .addOption(backendOption())
  .action(serveDev)

program
  .command('build')
  .description('write the firmware, and OUT.licences.txt beside it')
  .argument('[dir]', FOLDER, '.')
  .requiredOption('--out <dir>', 'a new or empty folder, or an earlier build')
  .option('--gzip', 'add a .gz copy of each file but the menu file')
  .option('--menu <file>', "one model's menu file, instead of one with everything on")
  .addOption(backendOption())
  .action(buildBrand)

program
  .command('demo')
  .description('write a static site in which the brand runs over the simulator, inside the browser')
  .argument('[dir]', FOLDER, '.')
  .requiredOption('--out <dir>', 'a new or empty folder, or an earlier demo')
  .addOption(profileOption())
  .addOption(configurationOption())
  .option('--menu <file>', "one model's menu file, instead of the simulator's")
  .addOption(backendOption())
  .action(buildDemo)

program
  .command('package')
  .description('write an .ipk, a tarball, a feed folder and, with apk-tools 3, an .apk for OpenWrt')
  .argument('[dir]', FOLDER, '.')
  .requiredOption('--out <dir>', 'where to write them')
  .option('--name <name>', "the console's folder under /www; the default is the brand's name in lower case")
  .option('--release <version>', "the package's version", '1.0.0')
  .option('--menu <file>', "one model's menu file, instead of one with everything on")
  .action(packageBrand)

program
  .command('check')
  .description('sign in to a device, run only reads, and say which screens fit')
  .argument('<url>', "the device's address, with http:// or https://")
  .option('--brand <dir>', "follow this brand's wire overrides, packs and omissions")
  .option('--name <name>', "on OpenWrt, the console's folder under /www; the default is the brand's name in lower case")
  .option(
    '--username <name>',
    'the default is admin, or root on OpenWrt; the password comes from ROUTER_PASSWORD or a prompt',
  )
  .option('--menu <file>', 'write a suggested menu_conf.json to this new file')
  .option('--shapes <file>', "write the replies' shapes, with all values removed, to this new file")
  .addOption(backendOption())
  .action(checkDevice)

program
  .command('translate')
  .description("write or update a language's JSON file for a translator")
  .argument('<language>', 'a tag such as es or pt-BR')
  .argument('[dir]', FOLDER, '.')
  .action(writeTemplate)

addShellCommands(program)
