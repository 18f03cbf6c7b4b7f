import { flag } from '../codecs'
import { settings } from '../editable'
import { get, post } from '../operation'

export const voiceCommand = settings<{ enabled: boolean }>({
  read: get('get_voice', 'assumed'),
  write: post('set_voice', 'assumed'),
  fields: { enabled: flag('enabled') },
})
