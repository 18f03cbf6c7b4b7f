import { MAX_REPLY_BYTES, type Transport } from './transport'

/** The only browser API that reports upload progress everywhere. It fails when it stalls, however long it is. */
export const xhrUpload: Transport = ({ url, method, headers = {}, body, timeoutMs, signal, onUpload }) =>
  new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest()
    const abort = () => xhr.abort()
    let timer = setTimeout(abort, timeoutMs)

    signal?.throwIfAborted()
    signal?.addEventListener('abort', abort)
    xhr.open(method, url)
    xhr.responseType = 'arraybuffer'
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value)
    xhr.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(timer)
      timer = setTimeout(abort, timeoutMs)
      onUpload?.(loaded / (total || 1))
    }
    xhr.onprogress = ({ loaded, total }) => {
      if (Math.max(loaded, total) <= MAX_REPLY_BYTES) return
      resolve({ status: xhr.status })
      abort()
    }
    xhr.onloadend = () => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
      if (xhr.status) resolve({ status: xhr.status, body: new Uint8Array(xhr.response) })
      else reject()
    }
    xhr.send(body)
  })
