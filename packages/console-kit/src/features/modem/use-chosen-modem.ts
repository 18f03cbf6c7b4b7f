import { useState } from 'react'
import { HAS_MODEM_PAGE } from '../../host/brand-options'

/** The modem that a link on the firmware's Home has named, from 0. */
const linkedModem = () => (HAS_MODEM_PAGE ? Number(/\?modem=([1-9])$/.exec(location.hash)?.[1] ?? 1) - 1 : 0)

/** The index of the modem on screen, and the way to choose another. */
export const useChosenModem = (): [number, (index: number) => void] => useState(linkedModem)
