import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('disks', {
  title: 'My disk',
  description: 'Storage on this router.',
  disk: 'Disk',
  fileSystem: 'File system',
  total: 'Total',
  used: 'Used',
  free: 'Idle',
  mounted: 'Mounted',
  notMounted: 'Not mounted',
  empty: 'No disk was found.',
  operate: 'Action',
  mount: 'Mount',
  unmount: 'Unmount',
  format: 'Format',
  test: 'I/O test',
  noDisk: 'Choose a disk first.',
  erases: 'All files on {disk:string} will be erased.',
  speed: 'Read {read:string}, write {write:string}',
})
