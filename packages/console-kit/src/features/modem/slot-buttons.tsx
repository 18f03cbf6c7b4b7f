import type { ReactNode } from 'react'
import { ActionResult } from '../../forms/action-result'
import { useConfirm } from '../../forms/use-confirm'
import { useMayChange } from '../../hooks/use-can'
import { useCommand } from '../../hooks/use-command'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { Inline } from '../../ui/layout'
import { messages } from './messages/en'
import { type ModemDetails, switchSim } from './model'
import { TrialNotice } from './trial-notice'
import { useRefusal } from './use-refusal'

/** A button for each other slot that holds a card. The result outlasts the button, which goes while the modem restarts. */
export function SlotButtons({ modem }: { modem: ModemDetails }): ReactNode {
  const t = useMessages(messages)
  const command = useCommand(switchSim)
  const mayChange = useMayChange(switchSim)
  const [ask, dialog] = useConfirm()
  return (
    <>
      {modem.slots?.map((slot) => {
        const action = t.takeSim({ slot })
        const start = () =>
          ask({ action, text: `${t.interrupts()} ${t.networkHint()}` }, () => command.run({ modem: modem.id, slot }))
        return (
          slot !== modem.slot && (
            <Inline key={slot}>
              <Button disabled={!mayChange} busy={command.status === 'running'} onClick={start}>
                {action}
              </Button>
            </Inline>
          )
        )
      })}
      <ActionResult action={command} success={modem.trial === 'kept' && undefined} failure={useRefusal()} />
      {modem.isSlotTrial && <TrialNotice modem={modem} />}
      {dialog}
    </>
  )
}
