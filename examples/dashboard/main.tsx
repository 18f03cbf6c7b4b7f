import { createDevice } from '@router/console-kit'
import { webapi } from '@router/console-kit/webapi'
import { createSimulator } from '@router/simulator'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Page } from './page'

const device = createDevice({ backend: webapi({ url: '/cgi-bin', fetch: createSimulator().fetch }) })

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Page device={device} />
  </StrictMode>,
)
