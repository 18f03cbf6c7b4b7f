import { createElement, type ReactNode, useContext } from 'react'
import { elementsWith } from './elements-with'
import { LanguageContext } from './language'

const Text = ({ text, plain }: { text: string; plain: boolean }): ReactNode =>
  useContext(LanguageContext).draw?.(text, plain) ?? text

/** What the kit's build compiles JSX to. Each text follows the direction of the nearest `KitProvider`. */
export const element = elementsWith((text, plain) => createElement(Text, { text, plain }))
