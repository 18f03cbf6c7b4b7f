import type { Settings } from '../../model/resource'

/** Whether the router listens for spoken commands. */
export const voiceCommand: Settings<{ enabled: boolean }> = { kind: 'settings', id: 'voiceCommand' }
