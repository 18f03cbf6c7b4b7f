// Bundles one import at a time from the built kit, as a Vite app would, for size-limit to weigh.
// size-limit's own bundler, esbuild, keeps the CSS of modules that it drops.
import { resolve } from 'node:path'
import { build } from 'vite'

const view = (name: string) => [name, `import { ${name} } from '@router/console-kit'; console.log(${name})`] as const

const IMPORTS = [
  ...['SignalBars', 'StatusCards', 'UpgradePanel', 'AclTable', 'WifiForm'].map(view),
  [
    'createDevice',
    `import { createDevice } from '@router/console-kit/device'
     import { webapi } from '@router/console-kit/webapi'
     console.log(createDevice, webapi)`,
  ],
]

for (const [name, code] of IMPORTS) {
  await build({
    configFile: false,
    root: resolve(import.meta.dirname, '../../..'),
    logLevel: 'error',
    plugins: [
      {
        name: 'consumer',
        resolveId: (id) => (id === 'consumer' ? id : undefined),
        load: (id) => (id === 'consumer' ? code : undefined),
      },
    ],
    build: {
      outDir: `dist/imports/${name}`,
      modulePreload: false,
      rolldownOptions: { input: 'consumer', external: /^react(\/|$)/ },
    },
  })
}
