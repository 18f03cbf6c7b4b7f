import type { ComponentType } from 'react'
import { createRoot, type Root } from 'react-dom/client'
import { openShadow } from './shadow'
import type { KitElement } from './types'

/** Turns an attribute's text into the property's value. */
type Parser = (text: string) => unknown

type OwnName<Element> = Exclude<keyof Element, keyof KitElement | 'device'>

/** What the component of an element gets. It renders again whenever one of the element's properties changes. */
export interface ElementProps<Element extends KitElement = KitElement> {
  element: Element
}

const SHARED_PARSERS: Record<string, Parser> = { readonly: () => true, strings: JSON.parse }

const attributeOf = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase()

/** Registers an element that shows `Content` in its shadow root. */
export function defineElement<Element extends KitElement>(
  tag: string,
  ownParsers: Record<OwnName<Element>, Parser>,
  Content: ComponentType<ElementProps<Element>>,
): void {
  const parsers: Record<string, Parser> = { ...SHARED_PARSERS, ...ownParsers }
  const names = Object.keys(parsers)

  class Defined extends HTMLElement {
    static observedAttributes = names.map(attributeOf)

    #container = openShadow(this)
    #root?: Root

    constructor() {
      super()
      for (const [name, parse] of Object.entries(parsers)) this.#addProperty(name, parse)
    }

    #addProperty(name: string, parse: Parser) {
      let value: unknown
      const set = (next: unknown) => {
        // Vue hands a plain attribute to the property, as text.
        value = typeof next === 'string' ? parse(next) : (next ?? undefined)
        this.#update()
      }
      // The page may have set it before this script ran.
      set(Reflect.get(this, name))
      Object.defineProperty(this, name, { get: () => value, set })
    }

    attributeChangedCallback(attribute: string, _old: string | null, text: string | null) {
      Reflect.set(this, `${names.find((name) => attributeOf(name) === attribute)}`, text)
    }

    connectedCallback() {
      this.#update()
    }

    disconnectedCallback() {
      this.#update()
    }

    #isDue = false

    /** Waiting joins several changes into one, and keeps the draft of an element that is only being moved. */
    #update() {
      if (this.#isDue) return
      this.#isDue = true
      queueMicrotask(() => {
        this.#isDue = false
        this.#render()
      })
    }

    #render() {
      if (this.isConnected) {
        this.#root ??= createRoot(this.#container)
        this.#root.render(<Content element={this as HTMLElement as Element} />)
      } else {
        this.#root?.unmount()
        this.#root = undefined
      }
    }
  }

  customElements.define(tag, Defined)
}
