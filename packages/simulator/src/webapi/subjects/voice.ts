import { slot } from '../../router'
import { bit } from '../checks'
import { GET, type Operations, POST, saving } from '../operation'

const voice = slot('voice', () => ({ enabled: '0' }))

export const voiceOperations: Operations = {
  get_voice: GET((router) => router.stored(voice)),
  set_voice: POST(saving(voice, { enabled: bit })),
}
