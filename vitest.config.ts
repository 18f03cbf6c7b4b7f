import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin'
import type { Alias } from 'vite'
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { mendFrappe } from './packages/console/src/firmware/mend-frappe.ts'

const conditions = ['router-source', 'module', 'node', 'import']
// Files share a worker, because loading the kit again for each took longer than the tests. So mocks must not outlive a test.
const shared = { isolate: false, restoreMocks: true, unstubGlobals: true, testTimeout: 30_000, hookTimeout: 30_000 }
const KIT_COMPONENTS = 'packages/console-kit/**/*.test.tsx'
// A feature is plain JSX over the shared blocks, so those and the named views are what must also run on React 18.
const SHARED_AND_VIEWS = [
  'packages/console-kit/{test,src,src/forms/**,src/ui,src/hooks}/*.test.tsx',
  'packages/console-kit/src/features/*/{acl,light-chart,sign-in-gate,signal-bars,status-cards,traffic-chart,upgrade-panel,wifi-form}.test.tsx',
]

const folderOf = (name: string, from = '.') =>
  dirname(createRequire(join(import.meta.dirname, from, 'package.json')).resolve(`${name}/package.json`))
const react18 = (name: string) => folderOf(name, '.ci/react-18')

/** Component tests. Another runtime is swapped in by alias, under the testing library too. */
function components(name: string, include: string[], runtime: Alias[] = []): TestProjectInlineConfiguration {
  const library = join(folderOf('@testing-library/react'), 'dist/@testing-library/react.esm.js')
  const alias = runtime.length ? [{ find: /^@testing-library\/react$/, replacement: library }, ...runtime] : []
  return {
    resolve: { conditions, alias },
    ssr: { resolve: { conditions } },
    plugins: [vanillaExtractPlugin(), mendFrappe()],
    test: {
      ...shared,
      name,
      include,
      environment: 'happy-dom',
      setupFiles: ['packages/console-kit/test/setup.ts'],
      server: { deps: { inline: [/frappe-charts/, /react\.esm\.js/, /@nanostores\/react/] } },
    },
  }
}

export default defineConfig({
  test: {
    // The default leaves one core free, which on two cores is half the machine.
    maxWorkers: '100%',
    projects: [
      {
        resolve: { conditions },
        ssr: { resolve: { conditions } },
        test: {
          ...shared,
          name: 'logic',
          include: ['{packages,examples}/**/*.test.ts'],
          exclude: ['**/node_modules', '**/*.packed.test.ts'],
        },
      },
      components('react', ['{packages,examples,stories}/**/*.test.tsx']),
      components('react-18', SHARED_AND_VIEWS, [
        { find: /^react(?=$|\/)/, replacement: react18('react') },
        { find: /^react-dom(?=$|\/)/, replacement: react18('react-dom') },
      ]),
      components(
        'preact',
        // Preact's server renderer is a package of its own.
        [KIT_COMPONENTS, '!**/hydration.test.tsx'],
        [
          { find: /^react-dom\/test-utils$/, replacement: 'preact/test-utils' },
          { find: /^react(-dom)?(?=$|\/)/, replacement: 'preact/compat' },
        ],
      ),
      // These install the built packages outside the checkout.
      {
        test: { name: 'packed', include: ['packages/**/*.packed.test.ts'], testTimeout: 300_000, hookTimeout: 400_000 },
      },
    ],
  },
})
