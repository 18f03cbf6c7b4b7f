import { type Fetch, fetchTransport } from './fetch-transport'
import type { Transport } from './transport'
import { xhrUpload } from './xhr-upload'

/** `fetch`, with what only a browser needs: upload progress, and no idle connection for the next command to reuse. */
export const browserTransport =
  (send: Fetch): Transport =>
  async (request) => {
    if (request.onUpload) return xhrUpload(request)
    const reply = await fetchTransport(send)(request)
    // A page cannot close a connection, but web servers close one that brings them an unknown method.
    if (request.once) send(`${request.url.split('?')[0]}`, { method: 'CLOSE', credentials: 'omit' }).catch(() => {})
    return reply
  }
