import { fireEvent } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, press, renderConnected } from '../../../test/render'
import { VoiceCommandSettings } from './voice-command-settings'

test('saves the switch', async () => {
  const { sent } = await renderConnected(<VoiceCommandSettings />)
  fireEvent.click(field('Enable'))
  await press('Save')
  expect(sent('set_voice')).toEqual([{ method: 'POST', query: {}, body: { enabled: '1' } }])
})
