import { readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { isFileLoadingAllowed, normalizePath, type Plugin, type ViteDevServer } from 'vite'
import { imageProblems, isSvg } from '../images/image-problems'
import { failOn } from '../user-error'

const HEADING = 'An image is not safe to serve'

function checkFile(file: string): void {
  if (isSvg(file) && statSync(file, { throwIfNoEntry: false })?.isFile())
    failOn(imageProblems(file, readFileSync(file)), HEADING)
}

/** In development nothing is bundled: the browser asks for what a style sheet names, and gets it from the disk. */
function guardRequests({ middlewares, config, environments }: ViteDevServer): void {
  middlewares.use((request, response, next) => {
    try {
      const path = decodeURIComponent(`${request.url}`.replace(/[?#].*/, ''))
      const file = path.startsWith('/@fs/') ? resolve('/', path.slice('/@fs/'.length)) : join(config.root, path)
      if (isFileLoadingAllowed(environments.client.config, normalizePath(file))) checkFile(file)
    } catch (error) {
      if (error instanceof URIError) return void response.writeHead(400).end()
      const { message } = error as Error
      environments.client.hot.send({ type: 'error', err: { message, stack: '' } })
      console.error(`error: ${message}`)
      return void response.writeHead(403, { 'content-type': 'text/plain; charset=utf-8' }).end(message)
    }
    next()
  })
}

/** Holds the SVGs that a brand's pages and styles import to the same rules as its logos. */
export const guardImages = (): Plugin => ({
  name: 'guard-images',
  enforce: 'pre',
  configureServer: guardRequests,
  // With ?raw or ?inline, an import never becomes a file of the bundle.
  load: { filter: { id: /^[^\0]*\.svgz?(\?|$)/i }, handler: (id) => checkFile(id.replace(/\?.*/, '')) },
  generateBundle(_, bundle) {
    const problems = Object.values(bundle).flatMap((file) =>
      file.type === 'asset' && isSvg(file.fileName)
        ? imageProblems(file.originalFileNames[0] ?? file.fileName, Buffer.from(file.source))
        : [],
    )
    failOn(problems, HEADING)
  },
})
