import { cleanup } from '@testing-library/react'
import { afterEach } from 'vitest'

afterEach(cleanup)

// happy-dom has no canvas, and frappe-charts measures its labels on one.
HTMLCanvasElement.prototype.getContext = () => ({ measureText: (text: string) => ({ width: text.length * 7 }) })
