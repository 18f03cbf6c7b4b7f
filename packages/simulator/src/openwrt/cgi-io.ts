import { bytesOf, formOf } from '../forms'
import { packBackup } from './backup'
import type { Caller } from './ubus-object'

type Handler = (request: Request, callerOf: (token: string) => Caller) => Promise<Response>

/** cgi-upload reports a failure with HTTP 200 too. */
const plainJson = (value: object) => new Response(JSON.stringify(value), { headers: { 'content-type': 'text/plain' } })
const failure = (message: string, errno: number, text: string) => plainJson({ message, failure: [errno, text] })

const upload: Handler = async (request, callerOf) => {
  const fields = await formOf(request)
  const dataAt = fields.findIndex(([name]) => name === 'filedata')
  // It streams the data, so it knows only the fields that came before.
  const { sessionid, filename, filedata } = Object.fromEntries(fields.slice(0, dataAt + 1))
  if (!sessionid || !(filedata instanceof Blob)) return failure('File data without session', 0, 'Success')
  const { machine, may } = callerOf(`${sessionid}`)
  if (!may('cgi-io', 'upload', 'write')) return failure('Upload permission denied', 1, 'Operation not permitted')
  if (!may('file', `${filename}`, 'write'))
    return failure('Access to path denied by ACL', 11, 'Resource temporarily unavailable')
  const bytes = await bytesOf(filedata)
  machine.router.volatile(machine.uploads)[`${filename}`] = { name: filedata.name, bytes }
  return plainJson({ size: bytes.length })
}

const backup: Handler = async (request, callerOf) => {
  const { machine, may } = callerOf(`${new URLSearchParams(await request.text()).get('sessionid')}`)
  if (!may('cgi-io', 'backup', 'read')) return new Response('Backup permission denied\n', { status: 403 })
  return new Response(packBackup(machine.files), { headers: { 'content-type': 'application/x-targz' } })
}

export const CGI_IO: Readonly<Record<string, Handler | undefined>> = { 'cgi-upload': upload, 'cgi-backup': backup }
