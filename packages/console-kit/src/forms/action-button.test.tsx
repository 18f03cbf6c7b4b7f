import { render, screen } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'
import { fakeClock } from '../../test/connect'
import { press, wait } from '../../test/render'
import { DeviceError } from '../device/device-error'
import { KitProvider } from '../kit-provider'
import { ActionButton, type ActionButtonProps } from './action-button'

beforeEach(fakeClock)

function show(props: Partial<ActionButtonProps> = {}, readOnly = false) {
  const run = vi.fn(props.run)
  render(
    <KitProvider host={{ readOnly }}>
      <ActionButton {...props} run={run}>
        Go
      </ActionButton>
    </KitProvider>,
  )
  return run
}

test('runs once, with its progress and then its result', async () => {
  const run = show({ run: () => new Promise((resolve) => setTimeout(resolve, 1000)) })
  await press('Go')
  await press('Go')
  expect(screen.getByRole('status').textContent).toBe('Please wait…')
  await wait(1000)
  expect(screen.getByRole('status').textContent).toBe('Operation succeeded')
  expect(run).toHaveBeenCalledOnce()
})

test('runs only after the question is confirmed', async () => {
  const run = show({ confirm: { action: 'Erase', text: 'All is lost.' } })
  await press('Go')
  expect(screen.getByRole('dialog', { name: 'Erase' }).textContent).toContain('All is lost.')
  await press('Cancel')
  expect(run).not.toHaveBeenCalled()
  await press('Go')
  await press('Erase')
  expect(run).toHaveBeenCalledOnce()
})

test('a failure names the operation and the code', async () => {
  show({ run: () => Promise.reject(new DeviceError('rejected', { operation: 'erase', code: '-4' })) })
  await press('Go')
  expect(screen.getByRole('alert').textContent).toBe('Operation failederase · -4')
})

test('a harmless action runs at most every three seconds, even when read-only, and reports no success', async () => {
  const run = show({ harmless: true }, true)
  await press('Go')
  await wait(2999)
  await press('Go')
  expect(run).toHaveBeenCalledOnce()
  await wait(1)
  await press('Go')
  expect(run).toHaveBeenCalledTimes(2)
  expect(screen.queryByRole('status')).toBeNull()
})

test('a read-only host disables any other action', async () => {
  const run = show({}, true)
  await press('Go')
  expect(run).not.toHaveBeenCalled()
})
