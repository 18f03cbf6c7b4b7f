import { type Check, defineCheck } from '../../model/check'
import { type Disk, type DiskSelection, disks, formatDisk, unmountDisk } from './model'

const takesDiskAway = {
  shownBy: disks,
  foresee: ({ disk }: Partial<DiskSelection>, shown: Disk[]) => shown.filter(({ name }) => name !== disk),
}

export const checks: Check[] = [defineCheck(unmountDisk, takesDiskAway), defineCheck(formatDisk, takesDiskAway)]
