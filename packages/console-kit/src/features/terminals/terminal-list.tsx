import { type ReactNode, useMemo } from 'react'
import { ActionResult } from '../../forms/action-result'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { messages as ruleMessages } from '../../forms/rules/messages/en'
import { useConfirm } from '../../forms/use-confirm'
import { useMayChange } from '../../hooks/use-can'
import { useCommand } from '../../hooks/use-command'
import { useResource } from '../../hooks/use-resource'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { Badge } from '../../ui/badge'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { DataTable } from '../../ui/data-table'
import { SignalBars } from '../signal/signal-bars'
import { messages } from './messages/en'
import { blockTerminal, type Terminal, terminals } from './model'

const rateOf = ({ megabitsPerSecond: rate, bandwidthMegahertz: width }: Terminal) =>
  [rate && `${rate}\u00a0Mbit/s`, width && `${width}\u00a0MHz`].filter(Boolean).join(', ')

// A cable has no signal; only for a WiFi terminal is a missing one unknown.
const signalOf = ({ signal, blocked }: Terminal) => (signal || blocked === false) && <SignalBars dbm={signal} />

/** Every terminal that the router knows, to search, sort, block and unblock. */
export function TerminalList(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const rules = useMessages(ruleMessages)
  const readOnly = !useMayChange(blockTerminal)
  const state = useResource(terminals)
  // With an id, a row keeps the focus when others come and go.
  const rows = useMemo(() => state.value?.map((terminal) => ({ ...terminal, id: terminal.mac })), [state.value])
  const block = useCommand(blockTerminal)
  const [ask, question] = useConfirm()

  function blockButton({ mac, name = mac, blocked }: Terminal) {
    const action = blocked ? t.unblock() : t.block()
    const toggle = () =>
      ask(!blocked && { action, text: t.blockWarning({ name }) }, () => block.run({ mac, blocked: !blocked }))
    return (
      blocked !== undefined && (
        <Button aria-label={`${action}: ${name}`} busy={block.status === 'running'} onClick={toggle}>
          {action}
        </Button>
      )
    )
  }

  return (
    <Card
      {...props}
      title={t.title()}
      description={t.description()}
      actions={<ScreenLink to="/advanced/black_list">{t.blacklist()}</ScreenLink>}
    >
      <Loaded state={{ ...state, value: rows }}>
        {(loaded) => (
          <DataTable<Terminal>
            label={t.title()}
            rows={loaded}
            filterable
            columns={[
              [t.name(), (terminal) => terminal.name],
              [label.ip(), (terminal) => terminal.address],
              [
                t.network(),
                ({ blocked, network }) => (blocked ? t.blocked() : network),
                ({ blocked, network }) => (blocked ? <Badge tone="danger">{t.blocked()}</Badge> : network),
              ],
              [label.mac(), (terminal) => terminal.mac],
              [label.signal(), (terminal) => terminal.signal, signalOf],
              [t.rate(), (terminal) => terminal.megabitsPerSecond, rateOf],
              !readOnly && [rules.operate(), undefined, blockButton],
            ]}
          />
        )}
      </Loaded>
      <ActionResult action={block} />
      {question}
    </Card>
  )
}
