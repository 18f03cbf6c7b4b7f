import { Fragment, type ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { OptionalCard } from '../../forms/optional-card'
import { ConnectionBadge, unlessFailing } from '../../forms/state-badges'
import { useResource } from '../../hooks/use-resource'
import { HAS_MODEM_PAGE } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import { modemLinks, modemSignals } from '../../model/interfaces'
import { Inline } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { messages as dashboard } from '../dashboard/messages/en'
import { ModemFacts } from '../dashboard/modem-facts'

const AIMING_POLL_MS = 2000
const LINK_POLL_MS = 6000

/** Each module's operator, SIM and signal, fresh enough to aim an antenna by. */
export function ModemCard(): ReactNode {
  const label = useMessages(labels)
  const home = useMessages(dashboard)
  const signals = useResource(modemSignals, AIMING_POLL_MS)
  const linkState = useResource(modemLinks, LINK_POLL_MS)
  const links = linkState.value
  return (
    <OptionalCard state={signals} title={label.status()}>
      {(modems) =>
        modems.map((modem, index) => (
          <Fragment key={modem.imei ?? index}>
            <Inline>
              {HAS_MODEM_PAGE && modems[1] && <b>{`${home.cellular()} ${index + 1}`}</b>}
              {modem.simSlot && <b>{modem.simSlot}</b>}
              <ConnectionBadge connected={unlessFailing(linkState, links?.[index] && !!links[index].address)} />
            </Inline>
            {/* A modem that does not even give its IMEI has told nothing. */}
            {modem.imei && !modem.simNumber && !modem.operator && <Notice tone="warning">{home.noSim()}</Notice>}
            <ModemFacts modem={{ ...modem, link: links?.[index] }} />
          </Fragment>
        ))
      }
    </OptionalCard>
  )
}
