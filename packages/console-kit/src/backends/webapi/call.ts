import { DeviceError } from '../../device/device-error'
import { MAX_BACKUP_MIB } from '../../model/parsers/file'
import { type HttpRequest, isGatewayError, MAX_REPLY_BYTES, parseJson, type Transport } from '../http/transport'
import { type Call, isRecord, type WireFields } from './operation'

/** Where the script is, and how it takes bodies. */
export interface CallOptions {
  /** The folder that holds the script, such as `/cgi-bin`. */
  url: string
  /** The default is `webapi`. */
  script?: string
  /** How POST bodies are encoded. The default is `json`. */
  encoding?: 'json' | 'form'
}

const TIMEOUT_MS = 15_000
const MIB = 2 ** 20
const ERROR_KINDS = new Map([
  ['-1', 'unauthorized'],
  ['-5', 'unsupported'],
])

/** An error page or a piece of JSON must not be saved as a backup. */
const isArchive = (body: Uint8Array): boolean => /^\s*[^\s<{[]/.test(new TextDecoder().decode(body.subarray(0, 99)))

// Not URLSearchParams: it writes a space as "+", which simple CGI parsers keep.
const encode = (fields: WireFields): string =>
  Object.entries(fields)
    .flatMap(([name, value]) =>
      // An empty list is sent as an empty field, as leaving it out would keep the old list.
      (Array.isArray(value) && !value.length ? [''] : [value ?? []].flat()).map((item) =>
        [name, isRecord(item) ? JSON.stringify(item) : `${item}`].map(encodeURIComponent).join('='),
      ),
    )
    .join('&')

/** The envelope: the token and time going out, the code coming back. */
export function createCall(transport: Transport, { url, script = 'webapi', encoding }: CallOptions): Call {
  return async ({ session, signal, once, limit, progress }, operation, given) => {
    const { name, method, path = '', timeoutMs = TIMEOUT_MS, refusals, download } = operation
    // Every backup that can be restored can be downloaded.
    const maxBytes = download ? MAX_BACKUP_MIB * MIB : MAX_REPLY_BYTES
    const access_token = session?.token ?? ''
    const fields: WireFields = { ...operation.fixed, ...given }
    const query: WireFields = { op: name }
    for (const key of method === 'GET' ? Object.keys(fields) : (operation.inQuery ?? [])) query[key] ??= fields[key]

    let content: Pick<HttpRequest, 'body' | 'headers' | 'onUpload'> = {}
    if (Object.values(fields).some((value) => value instanceof Blob)) {
      const body = new FormData()
      for (const [key, value] of Object.entries({ access_token, ...fields })) body.append(key, value)
      content = { body, onUpload: (fraction) => progress({ phase: 'upload', fraction }) }
      content.onUpload?.(0)
    } else if (method === 'POST') {
      const isForm = encoding === 'form'
      content = {
        body: (isForm ? encode : JSON.stringify)({ ...fields, access_token }),
        headers: { 'Content-Type': `application/${isForm ? 'x-www-form-urlencoded' : 'json'}` },
      }
    }

    // The transport's own error may quote the URL, and with it the token or a password.
    const reply = await limit(async () =>
      transport({
        url: `${url.replace(/\/$/, '')}/${script}${path}?${encode({ ...query, access_token, t: Date.now() })}`,
        method,
        timeoutMs,
        maxBytes,
        signal,
        once: once || operation.once,
        ...content,
      }),
    ).catch(() => undefined)
    const json = reply && parseJson(reply)

    // An HTTP error in JSON without a code comes from a proxy or the web server, and is no success.
    if (!reply || !isRecord(json) || (json.code === undefined && reply.status >= 400)) {
      if (!reply || isGatewayError(reply)) throw new DeviceError('unreachable', { operation: name, code: '10' })
      const { status, body } = reply
      if (download && status === 200 && body && isArchive(body)) return { data: new Blob([body]) }
      throw new DeviceError('malformed', { operation: name, code: body ? undefined : `> ${maxBytes / MIB} MiB` })
    }

    // A missing code means success, but an error's text or no answer at all does not.
    if (json.code === undefined && json.error) throw new DeviceError('rejected', { operation: name })
    if (once && !Object.keys(json).length) throw new DeviceError('malformed', { operation: name })

    const code = `${json.code ?? 1}`
    if (code === '1') return json
    const kind = ERROR_KINDS.get(code)
    const [field, problem] = (!kind && (refusals?.[code] ?? refusals?.['*'])) || []
    throw new DeviceError(kind ?? 'rejected', {
      operation: name,
      code,
      problems: field && problem ? { [field]: { code: problem } } : undefined,
    })
  }
}
