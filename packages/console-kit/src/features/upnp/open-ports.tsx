import type { ReactNode } from 'react'
import { ActionResult } from '../../forms/action-result'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { messages as ruleMessages } from '../../forms/rules/messages/en'
import { useConfirm } from '../../forms/use-confirm'
import { useMayChange } from '../../hooks/use-can'
import { useCommand } from '../../hooks/use-command'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import { DataTable } from '../../ui/data-table'
import { Note } from '../../ui/layout'
import { messages as forwardMessages } from '../port-forwards/messages/en'
import { messages } from './messages/en'
import { removeUpnpMapping, type UpnpMapping, upnpMappings } from './model'

const nameOf = ({ protocol, externalPort }: UpnpMapping) => `${protocol.toUpperCase()} ${externalPort}`

/** The ports that terminals have opened, each with a button that closes it. */
export function OpenPorts(): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const rules = useMessages(ruleMessages)
  const forwards = useMessages(forwardMessages)
  const readOnly = !useMayChange(removeUpnpMapping)
  const state = useResource(upnpMappings)
  const terminals = useNeighbours()
  const remove = useCommand(removeUpnpMapping)
  const [ask, question] = useConfirm()

  function terminalOf({ internalAddress }: UpnpMapping) {
    const name = terminals?.find(({ address }) => address === internalAddress)?.name
    return name ? `${name} (${internalAddress})` : internalAddress
  }

  function closeButton(mapping: UpnpMapping) {
    const { protocol, externalPort } = mapping
    const name = nameOf(mapping)
    const close = () =>
      ask({ action: t.closePort(), text: t.closeWarning({ name }) }, () => remove.run({ protocol, externalPort }))
    return (
      <Button aria-label={`${t.closePort()}: ${name}`} busy={remove.status === 'running'} onClick={close}>
        {t.closePort()}
      </Button>
    )
  }

  const table = (mappings: UpnpMapping[]) => (
    <DataTable<UpnpMapping>
      label={t.openPorts()}
      rows={mappings.map((mapping) => ({ ...mapping, id: nameOf(mapping) }))}
      empty={t.empty()}
      columns={[
        [t.terminal(), terminalOf],
        [t.purpose(), (mapping) => mapping.description],
        [forwards.externalPort(), (mapping) => mapping.externalPort],
        [forwards.internalPort(), (mapping) => mapping.internalPort],
        [label.protocol(), (mapping) => mapping.protocol.toUpperCase()],
        !readOnly && [rules.operate(), undefined, closeButton],
      ]}
    />
  )

  return (
    <Card title={t.openPorts()}>
      {state.error?.kind === 'unsupported' ? <Note>{t.needsPackage()}</Note> : <Loaded state={state}>{table}</Loaded>}
      <ActionResult action={remove} />
      {question}
    </Card>
  )
}
