type Entries = [name: string, value: string | File][]

/**
 * The forms of requests from this process, as they were given. In jsdom, `FormData` and `File` are not those of
 * `Request`, which would garble them.
 */
export const givenForms = new WeakMap<Request, Entries>()

/** The fields of a request's form, in order. */
export const formOf = async (request: Request): Promise<Entries> =>
  givenForms.get(request) ?? [...(await request.formData())]

/** The files of jsdom 26 have no `arrayBuffer`, and Node has no `FileReader`. */
function bufferOf(blob: Blob): Promise<ArrayBuffer> {
  if (typeof blob.arrayBuffer === 'function') return blob.arrayBuffer()
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as ArrayBuffer)
    reader.onerror = () => reject(reader.error)
    reader.readAsArrayBuffer(blob)
  })
}

export const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await bufferOf(blob))

export const textOf = async (blob: Blob): Promise<string> => new TextDecoder().decode(await bytesOf(blob))
