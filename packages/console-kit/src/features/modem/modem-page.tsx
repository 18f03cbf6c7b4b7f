import type { ReactNode } from 'react'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Columns, Stack } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'
import { modemDetails } from './model'
import { ModemPicker } from './modem-picker'
import { NetworkForm } from './network-form'
import { ReceptionCard } from './reception-card'
import { SimCard } from './sim-card'
import { StatusCard } from './status-card'
import { useChosenModem } from './use-chosen-modem'

/**
 * Each modem's signal, network and SIM.
 *
 * @example
 * <DeviceProvider device={device}><ModemPage /></DeviceProvider>
 */
export function ModemPage({ className }: StyleProps): ReactNode {
  const t = useMessages(messages)
  const [chosen, choose] = useChosenModem()
  return (
    <Stack className={className}>
      <Loaded state={useResource(modemDetails)}>
        {(all) => {
          const index = all[chosen] ? chosen : 0
          const modem = all[index]
          return (
            <>
              <ModemPicker count={all.length} value={index} onChange={choose} />
              {modem ? (
                <Stack key={modem.id}>
                  <Columns>
                    <ReceptionCard modem={modem} index={index} />
                    <StatusCard modem={modem} />
                  </Columns>
                  <Columns>
                    {modem.network && <NetworkForm modem={modem} />}
                    <SimCard modem={modem} />
                  </Columns>
                </Stack>
              ) : (
                <Notice>{t.absent()}</Notice>
              )}
            </>
          )
        }}
      </Loaded>
    </Stack>
  )
}
