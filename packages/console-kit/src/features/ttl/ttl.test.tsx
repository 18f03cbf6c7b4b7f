import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fill, messageOf, press, renderConnected } from '../../../test/render'
import { TtlSettings } from './ttl-settings'

async function save(hops: string) {
  const { sent } = await renderConnected(<TtlSettings />)
  fireEvent.click(screen.getByRole('switch'))
  fill('Value', hops)
  await press('Save')
  return sent('set_ttl')
}

test.each(['1', '255'])('saves a TTL of %s', async (hops) => {
  expect(await save(hops)).toEqual([{ method: 'POST', query: {}, body: { ttl_enabled: '1', ttl_cnt: hops } }])
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test.each(['0', '256'])('refuses a TTL of %s', async (hops) => {
  expect(await save(hops)).toEqual([])
  expect(messageOf('Value')).toBe('Enter a number from 1 to 255.')
})
