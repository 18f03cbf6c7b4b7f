import type { Operations } from '../operation'
import { certificationOperations } from '../subjects/certification'
import { cloudOperations } from '../subjects/cloud'
import { diskOperations } from '../subjects/disks'
import { sambaOperations } from '../subjects/samba'
import { tunnelOperations } from '../subjects/tunnels'
import { voiceOperations } from '../subjects/voice'

export const service: Operations = {
  ...cloudOperations,
  ...tunnelOperations,
  ...certificationOperations,
  ...diskOperations,
  ...sambaOperations,
  ...voiceOperations,
}
