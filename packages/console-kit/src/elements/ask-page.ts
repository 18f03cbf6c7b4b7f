import type { AnswerableEvent } from './types'

/** Fires an event, and gives what a listener has passed to its `respondWith`. */
export function askPage(element: Element, type: string, detail: object): unknown {
  let answer: unknown
  const event: AnswerableEvent = Object.assign(new CustomEvent(type, { detail, bubbles: true }), {
    respondWith(work: unknown) {
      answer = work
    },
  })
  element.dispatchEvent(event)
  return answer
}
