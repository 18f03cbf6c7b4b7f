import type { ReactNode } from 'react'
import { HAS_HELP } from './brand-options'
import { useHost } from './host'

function Offer(): ReactNode {
  const { BeforeErasing } = useHost()
  return BeforeErasing && <BeforeErasing />
}

/** The text of a question before a reset, a restore or an upgrade, and what the host offers there. */
export const withOffer = (text: string): ReactNode =>
  HAS_HELP ? (
    <>
      {text}
      <Offer />
    </>
  ) : (
    text
  )
