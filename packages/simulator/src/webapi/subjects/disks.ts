import { type Router, slot } from '../../router'
import { BAD_VALUE, type Fields, GET, type Operations, POST, refuse } from '../operation'
import { writeLog } from './log'

const disks = slot('disks', () => [
  { name: 'sda1', type: 'exfat', sizeMiB: 59_392, usedMiB: 21_504, mounted: true },
  { name: 'mmcblk0p1', type: 'vfat', sizeMiB: 7577, usedMiB: 640, mounted: false },
])

const EMPTY_MIB = 24

const withUnit = (mib: number): string => (mib < 1024 ? `${mib.toFixed(1)}M` : `${(mib / 1024).toFixed(1)}G`)

const diskOf = (router: Router, fields: Fields) =>
  router.stored(disks).find(({ name }) => name === fields.disk_name) ?? refuse(BAD_VALUE, 'no such disk')

const mounting = (mounted: boolean) =>
  POST((router, fields) => {
    const disk = diskOf(router, fields)
    if (!mounted && !disk.mounted) refuse('-7', 'not mounted')
    disk.mounted = mounted
    writeLog(router, 'sys', `disk ${disk.name} ${mounted ? 'mounted' : 'unmounted'}`)
  })

export const diskOperations: Operations = {
  get_disk: GET((router) => ({
    // How full a disk is can be known only while it is mounted.
    data: router.stored(disks).map(({ name, type, sizeMiB, usedMiB, mounted }) => ({
      disk_name: name,
      disk_type: type,
      disk_size: withUnit(sizeMiB),
      disk_used: mounted ? withUnit(usedMiB) : '',
      disk_available: mounted ? withUnit(sizeMiB - usedMiB) : '',
      disk_use_percent: mounted ? `${Math.round((usedMiB / sizeMiB) * 100)}%` : '',
      disk_mounted: mounted ? `/mnt/${name}` : '',
    })),
  })),
  disk_mount: mounting(true),
  disk_unmount: mounting(false),
  disk_format: POST((router, fields) => {
    const disk = Object.assign(diskOf(router, fields), { type: 'ext4', usedMiB: EMPTY_MIB })
    writeLog(router, 'sys', `disk ${disk.name} formatted`)
  }),
  disk_io_test: POST((router, fields) =>
    diskOf(router, fields).mounted
      ? { read_speed: `${32 * 2 ** 20}`, write_speed: `${18.5 * 2 ** 20}` }
      : refuse('-7', 'not mounted'),
  ),
}
