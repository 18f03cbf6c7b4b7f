import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('upgrade', {
  title: 'Firmware upgrade',
  description: 'Install a new firmware. The router restarts afterwards.',
  current: 'Current version',
  latest: 'Latest version',
  source: 'Source',
  local: 'Local',
  remote: 'Remote',
  online: 'Online',
  file: 'Firmware file',
  name: 'Firmware name',
  keepSettings: 'Keep configuration',
  upgrade: 'Upgrade',
  check: 'Check for update',
  upToDate: 'The current version is already the latest version.',
  keepWarning: 'The router will restart and be offline for a few minutes. Keep the power on.',
  dropWarning: 'All settings will be erased, including the WiFi name and passwords.',
  uploadFailed: 'File upload failed',
  downloadFailed: 'File download failed',
  cannotKeep: 'This firmware cannot keep the settings.',
  failed: 'Upgrade failed',
})
