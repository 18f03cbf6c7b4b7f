import { createRoot } from 'react-dom/client'
import { Fleet } from './fleet'
import { createSites } from './sites'

createRoot(document.getElementById('root') as HTMLElement).render(<Fleet sites={createSites(50)} />)
