import '../../app/main'
import { createRoot } from 'react-dom/client'
import { DemoBar } from './demo-bar'

// The console asked first, so it has its texts by now.
languageFile.then(() => {
  const place = document.createElement('div')
  document.body.prepend(place)
  createRoot(place).render(<DemoBar />)
})
