import { useState } from 'react'
import type { Neighbour } from '../../model/neighbours'
import { macNamedBy, withName } from '../../model/terminal-names'

/** Shows each line's MAC address after its terminal's name, and takes a name in its place. The form gets addresses. */
export function useNamedMacs(
  terminals: readonly Neighbour[] | undefined,
  value: string,
  onChange: (value: string) => void,
): [shown: string, onType: (text: string) => void] {
  // What was typed stays as it is, or a name could not be typed past a shorter one.
  const [typed, setTyped] = useState<{ text: string; meant: string }>()
  function onType(text: string) {
    const meant = text.replace(/.+/g, (line) => macNamedBy(terminals, line))
    setTyped({ text, meant })
    onChange(meant)
  }
  return [typed?.meant === value ? typed.text : value.replace(/.+/g, (mac) => withName(terminals, mac)), onType]
}
