import { render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connect } from '../../packages/console-kit/test/connect'
import { field, wait } from '../../packages/console-kit/test/render'
import { Page } from './page'

test('shows the kit and its own card from one shared request', async () => {
  const { device, sent } = await connect()
  const { container } = render(<Page device={device} />)
  await wait(3000)
  expect(screen.getByRole('region', { name: 'Uplink' }).textContent).toMatch(/Example Mobile.*dBm.*\d GB/)
  expect(container.querySelectorAll('.line-graph-path')).toHaveLength(2)
  expect(field('Country code').disabled).toBe(true)
  expect(sent('get_wan_status')).toHaveLength(2)
})
