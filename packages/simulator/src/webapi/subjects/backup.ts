import { textOf } from '../../forms'
import { slot } from '../../router'
import { BAD_VALUE, GET, type Operations, POST, refuse } from '../operation'
import { writeLog } from './log'
import { BAD_FILE } from './upgrade'

const staged = slot('backup', (): { json?: string } => ({}))

/** A backup is this line, then the settings as JSON. Its checksum finds a cut or altered file. */
function headerOf(json: string): string {
  const checksum = new TextEncoder().encode(json).reduce((sum, byte) => (sum * 257 + byte) % 2_147_483_647, 1)
  return `virtual-router-backup ${checksum}`
}

export const backupOperations: Operations = {
  sysupgrade_backup: GET((router) => {
    const json = JSON.stringify(router.config)
    writeLog(router, 'sys', 'backup created')
    return new Response(`${headerOf(json)}\n${json}`, { headers: { 'content-type': 'application/octet-stream' } })
  }),
  sysupgrade_backup_upload: POST(async (router, { file }) => {
    const content = await textOf(file instanceof Blob ? file : refuse(BAD_VALUE, 'file is missing'))
    const json = content.slice(content.indexOf('\n') + 1)
    const intact = content === `${headerOf(json)}\n${json}`
    router.volatile(staged).json = intact ? json : undefined
    if (!intact) refuse(BAD_FILE, 'backup check failed')
  }),
  sysupgrade_backup_execute: POST((router, { keep }) => {
    const json = router.volatile(staged).json ?? refuse(BAD_FILE, 'no backup')
    if (keep !== '0' && keep !== '1') refuse(BAD_VALUE, 'keep must be 0 or 1')
    // A slot that the backup lacks had its factory value then, so a backup covers everything and nothing is left to keep.
    router.goDown('restore', () => {
      router.config = JSON.parse(json)
    })
  }),
}
