import { render, screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import type { Plan } from '../../config/plan'
import { KitProvider } from '../../kit-provider'
import { de } from '../../locales/de'
import { ConfigDiff } from './config-diff'

const plan: Plan = {
  inSync: false,
  steps: [
    {
      resource: 'wifi2',
      action: 'update',
      disruptive: true,
      changes: [
        { field: 'hidden', from: false, to: true },
        { field: 'password', secret: true },
        { field: 'macList', from: ['A', 'B'], to: ['B', 'C'] },
      ],
    },
  ],
  warnings: [{ resource: 'dmz', code: 'stranded', subject: '10.0.0.9' }],
  skipped: [{ resource: 'fixedTtl', reason: 'invalid', problems: { hops: { code: 'range', min: 1, max: 255 } } }],
}

test('shows each change from old to new, the warnings and what is left out, without a provider', () => {
  render(<ConfigDiff plan={plan} />)
  const [, ...rows] = within(screen.getByRole('table', { name: /wifi2.*May cut the connection/ })).getAllByRole('row')
  expect(rows.map((row) => [...row.children].map((cell) => cell.textContent))).toEqual([
    ['hidden', 'Off', 'On'],
    ['password', 'Not shown', 'Not shown'],
    ['macList', '…, A', '…, C'],
  ])
  screen.getByText('Changes: 1')
  screen.getByText('dmz · 10.0.0.9: An address that does not fit the LAN has no effect.')
  screen.getByText('fixedTtl: hops: Enter a number from 1 to 255.')
})

test("says in the page's language that there is nothing to do", () => {
  render(
    <KitProvider locale="de" strings={de}>
      <ConfigDiff plan={{ steps: [], warnings: [], skipped: [], inSync: true }} />
    </KitProvider>,
  )
  expect(screen.getByRole('status').textContent).toBe('Der Router hat diese Einstellungen.')
})
