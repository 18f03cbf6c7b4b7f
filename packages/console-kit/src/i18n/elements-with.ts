import { createElement, Fragment, type ReactNode } from 'react'

/** Draws a text for a line that runs right to left. `plain` is for a place that takes no markup. */
export type DrawText = (text: string, plain: boolean) => ReactNode

/** These take no markup, or have a direction of their own. */
const AS_WRITTEN = /^(bdi|bdo|pre|textarea|style|script|title|desc|text|tspan|textPath)$/

const isText = (node: unknown): node is string | number => typeof node === 'string' || typeof node === 'number'

/** Neighbouring texts are one text, as in `{name} ({mac})`. Every other child keeps its place, and so its state. */
function drawTexts(children: readonly ReactNode[], draw: (text: string, index: number) => ReactNode): ReactNode[] {
  let text = ''
  return children.map((child, index) => {
    // A text in a list becomes an element, which needs a key there.
    if (Array.isArray(child))
      return drawTexts(child, (own, at) => createElement(Fragment, { key: `text ${at}` }, draw(own, at)))
    if (!isText(child)) return child
    const whole = text + child
    text = isText(children[index + 1]) ? whole : ''
    return !text && whole ? draw(whole, index) : null
  })
}

/**
 * A `createElement` that hands every text of an element to `draw`. The builds compile JSX to it, so that no
 * component has to remember which of its texts may hold an address.
 */
export const elementsWith =
  (draw: DrawText) =>
  (
    type: Parameters<typeof createElement>[0],
    props: Record<string, unknown> | null,
    ...children: ReactNode[]
  ): ReactNode => {
    const plain = type === 'option'
    // An option without a value would send its marks.
    const asWritten =
      typeof type === 'string'
        ? AS_WRITTEN.test(type) || (plain && !props?.value && props?.value !== 0)
        : type !== Fragment
    return createElement(
      type,
      props,
      ...(asWritten || props?.dir ? children : drawTexts(children, (text) => draw(text, plain))),
    )
  }
