const AVERAGE_LETTER_PX = 7

const ignore = () => {}

function addMissing(target: object, members: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(members)) if (!Reflect.get(target, name)) Reflect.set(target, name, value)
}

const dialogMethods = {
  showModal(this: HTMLDialogElement) {
    this.open = true
  },
  close(this: HTMLDialogElement) {
    this.open = false
  },
}

class IdleObserver {
  observe = ignore
  unobserve = ignore
  disconnect = ignore
}

const matchNothing = (media: string) => ({
  media,
  matches: false,
  addEventListener: ignore,
  removeEventListener: ignore,
})

/** `TrafficChart` measures its labels on a canvas. jsdom logs an error if asked for one, so this cannot ask first. */
function addTextMeasuring(): void {
  const isMocked = 'CanvasRenderingContext2D' in globalThis
  const context = { measureText: (text: string) => ({ width: text.length * AVERAGE_LETTER_PX }) }
  if (!isMocked) Reflect.set(HTMLCanvasElement.prototype, 'getContext', () => context)
}

/** Both would take the click on a download link for a visit to it. */
function stayOnPage(): void {
  const { click } = HTMLElement.prototype
  HTMLAnchorElement.prototype.click = function (this: HTMLAnchorElement) {
    if (this.download) this.addEventListener('click', (event) => event.preventDefault(), { once: true })
    click.call(this)
  }
}

/**
 * Adds what the components need and jsdom or happy-dom lacks: modal dialogs, `matchMedia`, `ResizeObserver`, downloads
 * and the measuring of text. `renderConnected` calls it; call it yourself before you render a view without that.
 */
export function prepareDom(): void {
  if (typeof document === 'undefined')
    throw new Error("There is no DOM. Set Vitest's environment to jsdom or happy-dom.")
  addMissing(HTMLDialogElement.prototype, dialogMethods)
  addMissing(globalThis, { matchMedia: matchNothing, ResizeObserver: IdleObserver })
  addMissing(URL, { createObjectURL: () => 'blob:download', revokeObjectURL: ignore })
  addTextMeasuring()
  stayOnPage()
}
