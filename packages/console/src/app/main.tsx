import { brand } from 'virtual:brand'
import { options } from 'preact'
import { createRoot } from 'react-dom/client'
import { Router } from 'wouter'
import { App } from './app'
import { setTexts } from './compiled-messages'
import './page.css'
import { useHashPath, useHashQuery } from './state/hash-location'
import { loadMenu } from './state/menu'

// By default Preact runs effects after the next frame. A key or a click could then come before the effect that moves
// the focus, redirects or listens for it.
options.requestAnimationFrame = queueMicrotask

loadMenu()
languageFile.then((file) => {
  const root = document.getElementById('app') as HTMLElement
  // A server may answer a missing file with a page.
  if (!/^[^<]/.test(file)) {
    root.textContent = `${brand.loadFailed[document.documentElement.lang]}`
    return
  }
  setTexts(import.meta.env.DEV ? JSON.parse(file) : file.split('\n'))
  root.textContent = ''
  createRoot(root).render(
    <Router hook={useHashPath} searchHook={useHashQuery}>
      <App />
    </Router>,
  )
})
