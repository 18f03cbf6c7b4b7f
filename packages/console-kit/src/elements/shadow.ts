import * as styles from './shadow.css'

/** All the styles in the script. Its build fills them in. */
declare const BUNDLED_STYLES: string

let sheet: CSSStyleSheet | undefined

/** Unlike a `<style>`, a constructed sheet is parsed once, and passes a strict content security policy. */
function sharedSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet()
    sheet.replaceSync(BUNDLED_STYLES)
  }
  return sheet
}

/** Gives an element a shadow root with the kit's styles, and returns the place to render into. */
export function openShadow(element: HTMLElement): HTMLElement {
  const container = document.createElement('div')
  container.className = styles.container
  const shadow = element.attachShadow({ mode: 'open' })
  shadow.adoptedStyleSheets = [sharedSheet()]
  shadow.append(container)
  return container
}
