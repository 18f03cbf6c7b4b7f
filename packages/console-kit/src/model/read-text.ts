/** Unlike `Blob.text`, a `FileReader` honours a byte order mark. */
export const readText = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(`${reader.result}`)
    reader.onerror = () => reject(reader.error)
    reader.readAsText(file, 'utf-8')
  })
