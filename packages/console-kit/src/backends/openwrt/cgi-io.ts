import { DeviceError } from '../../device/device-error'
import { MAX_BACKUP_MIB } from '../../model/parsers/file'
import { type HttpReply, type HttpRequest, isGatewayError, parseJson } from '../http/transport'
import { ACCESS, LONG_TIMEOUT_MS } from './rpc'
import type { Router } from './subject'

type Content = Pick<HttpRequest, 'body' | 'headers' | 'onUpload' | 'maxBytes'>

async function post({ url, transport, context }: Router, operation: string, content: Content): Promise<HttpReply> {
  const { signal, limit } = context
  const reply = await limit(async () =>
    transport({ url: `${url}/cgi-bin/${operation}`, method: 'POST', timeoutMs: LONG_TIMEOUT_MS, signal, ...content }),
  ).catch(() => undefined)
  if (!reply || isGatewayError(reply)) throw new DeviceError('unreachable', { operation })
  return reply
}

/** cgi-io refuses an ended sign-in like anything else, so the bus is asked which it was. */
async function refuse(router: Router, operation: string, code: unknown): Promise<never> {
  await router.read(...ACCESS)
  throw new DeviceError(code === 404 ? 'unsupported' : 'rejected', { operation, code: `${code}` })
}

export async function upload(router: Router, path: string, file: Blob): Promise<void> {
  const { session, progress } = router.context
  const body = new FormData()
  // The data must come last.
  for (const [name, value] of Object.entries({ sessionid: session?.token ?? '', filename: path, filedata: file }))
    body.append(name, value)
  const onUpload = (fraction: number) => progress({ phase: 'upload', fraction })
  onUpload(0)
  const reply = await post(router, 'cgi-upload', { body, onUpload })
  // A failure comes with HTTP 200 too, and a full memory may cut the file short.
  const { size, failure } = (parseJson(reply) ?? {}) as { size?: number; failure?: unknown[] }
  if (size !== file.size) await refuse(router, 'cgi-upload', failure?.join(' ') ?? reply.status)
}

/** The archive of the router's settings. */
export async function download(router: Router): Promise<Blob> {
  const { status, body } = await post(router, 'cgi-backup', {
    body: `sessionid=${router.context.session?.token}`,
    headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
    maxBytes: MAX_BACKUP_MIB * 2 ** 20,
  })
  if (status !== 200) await refuse(router, 'cgi-backup', status)
  if (body?.[0] !== 0x1f || body[1] !== 0x8b) throw new DeviceError('malformed', { operation: 'cgi-backup' })
  return new Blob([body])
}
