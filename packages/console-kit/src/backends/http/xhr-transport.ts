import { MAX_REPLY_BYTES, type Transport } from './transport'

/** The only browser API that reports upload progress everywhere. A request fails when it stalls, however long it is. */
export const xhrTransport: Transport = ({
  url,
  method,
  headers = {},
  body,
  timeoutMs,
  maxBytes = MAX_REPLY_BYTES,
  signal,
  onUpload,
}) =>
  new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest()
    const abort = () => xhr.abort()
    let timer: ReturnType<typeof setTimeout> | undefined
    const extend = () => {
      clearTimeout(timer)
      timer = setTimeout(abort, timeoutMs)
    }

    signal?.throwIfAborted()
    signal?.addEventListener('abort', abort)
    xhr.open(method, url)
    xhr.responseType = 'arraybuffer'
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value)
    if (onUpload) {
      xhr.upload.onprogress = ({ loaded, total }) => {
        extend()
        onUpload(loaded / (total || 1))
      }
    }
    xhr.onprogress = ({ loaded, total }) => {
      extend()
      if (Math.max(loaded, total) > maxBytes) {
        resolve({ status: xhr.status })
        abort()
      }
    }
    xhr.onloadend = () => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
      if (xhr.status) resolve({ status: xhr.status, body: new Uint8Array(xhr.response) })
      else reject()
    }
    extend()
    xhr.send(body)
  })
