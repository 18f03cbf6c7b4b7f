import { createElement } from 'react'
import { elementsWith } from './elements-with'
import { inOrder } from './in-order'

/** What a firmware with a right-to-left language compiles JSX to. Its page has one direction for its lifetime. */
export const element = document.dir === 'rtl' ? elementsWith(inOrder) : createElement
