import { render } from '@testing-library/react'
import { version } from 'react'
import { expect, test } from 'vitest'

test('each project renders with the runtime that it is named after', ({ task }) => {
  const element = render(<p />).container.firstElementChild
  const drawnByReact = Object.keys(element).some((key) => key.startsWith('__reactFiber'))
  expect(drawnByReact ? `react-${version.split('.')[0]}` : 'preact').toBe(
    task.file.projectName.replace(/^react$/, 'react-19'),
  )
})
