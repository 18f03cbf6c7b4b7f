import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, press, renderConnected } from '../../../test/render'
import { WifiPowerSettings } from './wifi-power-settings'

test('saves each level', async () => {
  const { sent } = await renderConnected(<WifiPowerSettings />)
  for (const level of ['Low', 'Medium', 'High']) {
    fireEvent.click(field(level))
    await press('Save')
    expect(screen.getByText('Operation succeeded')).toBeTruthy()
  }
  expect(sent('set_wifi_power')).toEqual(
    ['low', 'medium', 'high'].map((wifi_power) => ({ method: 'POST', query: {}, body: { wifi_power } })),
  )
})

test('shows a level that it does not know', async () => {
  await renderConnected(<WifiPowerSettings />, {
    operations: { get_wifi_power: { method: 'GET', handle: () => ({ wifi_power: 'turbo' }) } },
  })
  expect(field('turbo').checked).toBe(true)
})
