import { type Check, defineCheck } from '../../model/check'
import { followLan } from '../../model/checks/follow-lan'
import { lanAddressing } from '../../model/interfaces'
import { disks } from '../disks/model'
import { fileSharing } from './model'

export const checks: Check[] = [
  defineCheck(fileSharing, {
    dependsOn: [lanAddressing, disks],
    judge(share, situation) {
      const { disabled, directory } = share
      if (disabled) return []
      const isOnDisk = situation
        .now(disks)
        ?.some(({ mountPoint }) => mountPoint && `${directory}/`.startsWith(`${mountPoint}/`))
      return [
        followLan(share, 'server', situation),
        !!directory && isOnDisk === false && { code: 'noDisk', subject: directory },
      ]
    },
  }),
]
