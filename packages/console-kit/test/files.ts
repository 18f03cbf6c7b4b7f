import { fireEvent, screen, within } from '@testing-library/react'
import { onTestFinished, vi } from 'vitest'
import { field, wait } from './render'

/** A small file that may claim any size, so that a limit can be tested without filling memory. */
export function fileOf(name: string, size?: number): File {
  const file = new File(['an image of more than sixteen bytes'], name)
  return size === undefined ? file : Object.defineProperty(file, 'size', { value: size })
}

export const chooseFile = (label: string, file: File) => fireEvent.change(field(label), { target: { files: [file] } })

/** Presses a button, then the one of the same name in the question that follows. */
export async function pressAndConfirm(name: string) {
  fireEvent.click(screen.getByRole('button', { name }))
  fireEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name }))
  await wait(500)
}

/** Collects what the browser is asked to save. */
export function catchDownloads() {
  const downloads: { name: string; content: Blob; attached: boolean }[] = []
  const createUrl = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:download')
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function (this: HTMLAnchorElement) {
    downloads.push({ name: this.download, content: createUrl.mock.lastCall?.[0] as Blob, attached: this.isConnected })
  })
  onTestFinished(() => void vi.restoreAllMocks())
  return downloads
}
