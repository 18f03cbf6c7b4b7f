import { createElement, type ReactNode } from 'react'
import type { DrawText } from './elements-with'
import { hasOrder, splitRuns } from './text-runs'

const MIRRORED = { display: 'inline-block', scale: '-1 1' }

function markUp(run: string): ReactNode {
  if (run === '→') return createElement('span', { style: MIRRORED }, run)
  return hasOrder(run) ? createElement('bdi', { dir: 'ltr' }, run) : run
}

function mark(run: string): string {
  if (run === '→') return '←'
  return hasOrder(run) ? `\u2066${run}\u2069` : run
}

/** Markup keeps each value in order, so what people copy is the value alone. Only an option gets invisible marks. */
export const inOrder: DrawText = (text, plain) => {
  const pieces = splitRuns(text).map((piece, index) => (index % 2 ? (plain ? mark : markUp)(piece) : piece))
  if (pieces.every((piece) => typeof piece === 'string')) return pieces.join('')
  // One element, so that a flex or grid parent still has one item.
  return createElement('span', { dir: 'rtl' }, ...pieces)
}
