import { Server } from 'node:net'
import { createServer } from 'vite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { KIT_SOURCE } from '../paths'
import { compileStyles } from './compile-styles'

test('a development server compiles styles without opening a port', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen').mockReturnThis()
  const vite = await createServer({
    configFile: false,
    root: KIT_SOURCE,
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
    plugins: [compileStyles({ identifiers: ({ hash }) => `compiled${hash}` })],
  })
  onTestFinished(() => vite.close())
  expect((await vite.transformRequest('/features/signal/signal-bars.css.ts'))?.code).toContain('compiled')
  expect(listen).not.toHaveBeenCalled()
})
