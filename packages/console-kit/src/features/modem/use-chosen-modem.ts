import { useState } from 'react'
import { useHost } from '../../host/host'

/** The index of the modem on screen, and the way to choose another. It starts with the one that a link has named. */
export function useChosenModem(): [number, (index: number) => void] {
  const number = new URLSearchParams(useHost().useQuery?.()).get('modem')
  return useState(number ? Number(number) - 1 : 0)
}
