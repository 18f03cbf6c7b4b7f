import { cleanup, configure } from '@testing-library/react'
import { version } from 'react'
import { afterEach } from 'vitest'

afterEach(cleanup)

// React 18 and Preact cover the plain mode.
configure({ reactStrictMode: version.startsWith('19') })

// happy-dom has no canvas, and frappe-charts measures its labels on one.
HTMLCanvasElement.prototype.getContext = () => ({ measureText: (text: string) => ({ width: text.length * 7 }) })

// happy-dom puts the id into a selector unescaped, and React 18's ids hold colons.
Object.defineProperty(HTMLInputElement.prototype, 'list', {
  configurable: true,
  get(this: HTMLInputElement) {
    return document.getElementById(`${this.getAttribute('list')}`)
  },
})
