import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('files', {
  dropFile: 'Drop a file here, or choose one',
  noFile: 'Choose a file first.',
  fileType: 'Incorrect file type. Expected: {types:string}',
  emptyFile: 'The file is empty.',
  fileSize: 'The file is larger than {max:number} MiB.',
})
