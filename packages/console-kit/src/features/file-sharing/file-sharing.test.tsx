import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected } from '../../../test/render'
import { FileSharingSettings } from './file-sharing-settings'

test('the switch is on when sharing is off, and is saved alone', async () => {
  const { sent } = await renderConnected(<FileSharingSettings />)
  expect(screen.getByText(/its name as its initial password. Please change it/)).toBeTruthy()
  fireEvent.click(field('Disable file sharing'))
  await press('Save')
  expect(sent('set_samba_status')).toEqual([{ method: 'POST', query: {}, body: { any_samba_disabled: '1' } }])
  expect(sent('set_samba_info')).toEqual([])
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test('saves the account before the switch', async () => {
  const { sent, simulator } = await renderConnected(<FileSharingSettings />)
  fireEvent.click(field('Disable file sharing'))
  fill('Username', 'ada')
  fill('Password', ' s3cret')
  fill('Mount directory', '/mnt/sda1/My files')
  await press('Save')
  expect(sent('set_samba_info')[0]?.body).toEqual({
    any_samba_disabled: '1',
    smb_addr: '192.168.1.1',
    smb_username: 'ada',
    smb_passwd: ' s3cret',
    smb_path: '/mnt/sda1/My files',
  })
  const saves = simulator.requests.filter(({ method }) => method === 'POST').map(({ operation }) => operation)
  expect(saves).toEqual(['set_samba_info', 'set_samba_status'])
})

test('needs an account and a full path', async () => {
  await renderConnected(<FileSharingSettings />)
  fill('Username', '')
  fill('Password', '')
  fill('Mount directory', 'files')
  await press('Save')
  expect(['Username', 'Password', 'Mount directory'].map(messageOf)).toEqual([
    'This field cannot be empty.',
    'This field cannot be empty.',
    'Start with "/".',
  ])
})
