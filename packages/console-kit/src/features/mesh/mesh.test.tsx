import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, press, renderConnected, wait } from '../../../test/render'
import { MeshSettings } from './mesh-settings'

const parentOf = (name: string) => screen.getByText(name).closest('ul')?.closest('li')?.querySelector('b')?.textContent

test('draws the tree, and a paired router joins it', async () => {
  const { sent } = await renderConnected(<MeshSettings />)
  expect(['Router-0001', 'Hall', 'Attic'].map(parentOf)).toEqual([undefined, 'Router-0001', 'Hall'])
  await press('Pair a router')
  expect(sent('mesh_botton')).toEqual([{ method: 'POST', query: {}, body: {} }])
  expect(screen.queryByText('Garage')).toBeNull()
  expect(screen.queryByText('Operation succeeded')).toBeNull()
  await wait(10_000)
  expect(parentOf('Garage')).toBe('Router-0001')
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test('says so when no router joins', async () => {
  await renderConnected(<MeshSettings />, { faults: { ignoreSaves: true, only: ['mesh_botton'] } })
  await press('Pair a router')
  await wait(122_000)
  expect(screen.getByText('No router was added.')).toBeTruthy()
})

test('switched off, it neither pairs nor polls', async () => {
  const { sent } = await renderConnected(<MeshSettings />)
  fireEvent.click(field('Enable'))
  await wait()
  expect(screen.getByText('The other nodes will go offline.')).toBeTruthy()
  await press('Apply anyway')
  expect(sent('set_mesh_status')).toEqual([{ method: 'POST', query: {}, body: { mesh_enabled: '0' } }])
  const polls = sent('get_mesh_topology').length
  await wait(10_000)
  expect([screen.queryByText('Pair a router'), sent('get_mesh_topology').length]).toEqual([null, polls])
})

test('marks a loop and an orphan, on a router without the switch', async () => {
  const data = [
    { name: 'A', macaddr: '02:00:00:00:00:0a', parent_macaddr: '02:00:00:00:00:0B' },
    { name: 'B', macaddr: '02:00:00:00:00:0b', parent_macaddr: '02-00-00-00-00-0a' },
    { name: 'C', macaddr: '02:00:00:00:00:0c', parent_macaddr: '02:00:00:00:00:ff' },
  ]
  await renderConnected(<MeshSettings />, {
    operations: {
      get_mesh_status: { method: 'GET', handle: () => ({}) },
      get_mesh_topology: { method: 'GET', handle: () => ({ data }) },
    },
  })
  expect(['A', 'B', 'C'].map(parentOf)).toEqual(['B', undefined, undefined])
  expect(screen.getAllByText('Link unknown')).toHaveLength(2)
  expect([screen.queryByRole('switch'), screen.getAllByRole('button').length]).toEqual([null, 1])
})
