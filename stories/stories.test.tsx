import { composeStories } from '@storybook/react'
import { render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { fakeClock } from '../packages/console-kit/test/connect'
import { wait } from '../packages/console-kit/test/render'
import preview from './.storybook/preview'

const stories = Object.entries(import.meta.glob('./*.stories.tsx', { eager: true })).flatMap(([file, module]) =>
  Object.entries(composeStories(module, preview)).map(([name, Story]) => ({ name: `${file} ${name}`, Story })),
)

test.each(stories)('$name renders without a console error', async ({ Story }) => {
  fakeClock()
  const complaints = vi.spyOn(console, 'error')
  const { container } = render(<Story />)
  await wait()
  await wait(500)
  expect(container.textContent).toMatch(/\w/)
  expect(container.textContent).not.toMatch(/undefined|NaN/)
  expect(complaints.mock.calls).toEqual([])
  complaints.mockRestore()
})
