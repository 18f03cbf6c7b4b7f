import { fireEvent, screen, within } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { AclSettings } from './acl-settings'
import { aclRules } from './model'

const saveDialog = async () => {
  fireEvent.click(within(screen.getAllByRole('dialog')[0]).getByRole('button', { name: 'Save' }))
  await wait()
}
const cells = () =>
  screen
    .getAllByRole('row')
    .slice(1)
    .map((row) =>
      within(row)
        .getAllByRole('cell')
        .slice(1, -1)
        .map((cell) => cell.textContent.replaceAll('\u200b', '')),
    )

test('adds, disables, edits and deletes a rule', async () => {
  const { sent } = await renderConnected(<AclSettings />)
  await press('Add rule')
  fill('Source IP', ' １９２．１６８．１．５０ ')
  fill('Target port', '8000:8100')
  await saveDialog()
  expect(cells()).toEqual([['100', '192.168.1.50:any', 'any:8000-8100', 'Reject', 'TCP+UDP', 'Forward']])

  fireEvent.click(screen.getByRole('switch', { name: /^State/ }))
  await wait()
  await press(/^Edit/)
  fill('Protocol', 'all')
  expect(screen.queryByLabelText('Target port')).toBeNull()
  expect(screen.getByText('The rule will apply to every port.')).toBeTruthy()
  await saveDialog()
  await press('Apply anyway')
  await press(/^Delete:/)
  await press('Delete')
  expect(screen.getByText('No rules yet.')).toBeTruthy()

  const rule = {
    name: expect.stringMatching(/^rule\d+$/),
    enabled: '1',
    priority: '100',
    target: 'REJECT',
    proto: 'tcp+udp',
    data_flow: 'forward',
    src_ip: '192.168.1.50',
    src_port: '',
    dest_ip: '',
    dest_port: '8000:8100',
  }
  expect(sent('set_acl_rule').map(({ body }) => body)).toEqual([
    rule,
    { ...rule, enabled: '0' },
    { ...rule, enabled: '0', proto: 'all', dest_port: '' },
    { name: expect.stringMatching(/^rule\d+$/), name_delete: '1' },
  ])
})

test('names each problem, focuses the first, and sends nothing', async () => {
  const { sent } = await renderConnected(<AclSettings />)
  await press('Add rule')
  fill('Priority', '1000')
  fill('Source IP', '192.168.01.5')
  fill('Target port', '0')
  await saveDialog()
  expect(['Priority', 'Source IP', 'Target port'].map(messageOf)).toEqual([
    'Enter a number from 0 to 999.',
    'Remove the leading zero from "01".',
    'Please enter the correct port number',
  ])
  expect(document.activeElement).toBe(field('Source IP'))
  expect(sent('set_acl_rule')).toEqual([])
})

test('asks before an input rule that covers the console', async () => {
  const { sent } = await renderConnected(<AclSettings />)
  await press('Add rule')
  fill('Dataflow', 'input')
  await saveDialog()
  expect(screen.getByText(/can block access to this console/)).toBeTruthy()
  expect(sent('set_acl_rule')).toEqual([])
  await press('Apply anyway')
  expect(sent('set_acl_rule')).toHaveLength(1)
})

test('lists a lower priority number first', async () => {
  const { device } = await renderConnected(<AclSettings />)
  for (const priority of [999, 0, 20]) device.add(aclRules, { priority }).catch(vi.fn())
  await wait(500)
  expect(cells().map(([priority]) => priority)).toEqual(['0', '20', '999'])
})

test('saves the domain filter from a pasted list', async () => {
  const { sent } = await renderConnected(<AclSettings />)
  fill('Sites', 'https://Example.com/a,b\r\n\r\nbücher.example; example.com')
  await press('Save')
  expect(sent('set_url_filter')).toEqual([
    { method: 'POST', query: {}, body: { enabled: '0', urls: ['example.com', 'xn--bcher-kva.example'] } },
  ])
  expect(field('Sites').value).toBe('example.com\nxn--bcher-kva.example')
})

test('asks before it puts a rule that covers the console into force', async () => {
  const { device, sent } = await renderConnected(<AclSettings />)
  fireEvent.click(field('Apply these rules'))
  await wait()
  device.add(aclRules, { direction: 'input' }).catch(vi.fn())
  await wait(500)
  fireEvent.click(field('Apply these rules'))
  await wait()
  expect(sent('set_acl_status')).toHaveLength(1)
  await press('Apply anyway')
  expect(sent('set_acl_status')).toEqual(
    ['0', '1'].map((acl_enabled) => ({ method: 'POST', query: {}, body: { acl_enabled } })),
  )
})
