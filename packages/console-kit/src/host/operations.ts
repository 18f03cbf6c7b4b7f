import { hasOwnCode, hasResource } from './image-contents'

// The long operations that only some images can start.

export const MAY_MOVE_LAN: boolean = hasResource('lanNetwork') || hasOwnCode()

export const MAY_RESTORE: boolean = hasResource('restoreBackup') || hasOwnCode()
