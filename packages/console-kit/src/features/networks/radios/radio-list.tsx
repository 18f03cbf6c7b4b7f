import { type ReactNode, useState } from 'react'
import { ActionResult } from '../../../forms/action-result'
import { Loaded } from '../../../forms/loaded'
import { messages as ruleMessages } from '../../../forms/rules/messages/en'
import { RuleEditor } from '../../../forms/rules/rule-editor'
import { useCollection } from '../../../forms/rules/use-collection'
import { SwitchControl } from '../../../forms/switch-control'
import { useConfirm } from '../../../forms/use-confirm'
import { useAction } from '../../../hooks/use-action'
import { useHost } from '../../../host/host'
import { useMessages } from '../../../i18n/use-messages'
import type { Row } from '../../../model/resource'
import { Button } from '../../../ui/button'
import { Card } from '../../../ui/card'
import { Icon } from '../../../ui/icon'
import { EDIT } from '../../../ui/icons'
import { messages as wifi } from '../../wifi/messages/en'
import { messages } from '../messages/en'
import { type WifiActivity, type WifiRadio, wifiRadios } from '../model'
import * as styles from '../networks.css'
import { useWords } from '../use-words'
import { RadioTile } from './radio-tile'
import { TuningFields } from './tuning-fields'

/** The radios, each with its state, its switch and a dialog for its channel. */
export function RadioList({ activity }: { activity?: WifiActivity }): ReactNode {
  const t = useMessages(messages)
  const words = useMessages(wifi)
  const rules = useMessages(ruleMessages)
  const { bandName } = useWords()
  const { readOnly, drafts } = useHost()
  const list = useCollection(wifiRadios)
  const action = useAction((task: () => unknown) => task())
  const [ask, question] = useConfirm()
  const [editedId, setEditedId] = useState<string>()
  const edited = list.value?.find(({ id }) => id === editedId)

  /** Radios that share a band are numbered. */
  function titleOf(radio: Row<WifiRadio>) {
    const alike = list.value?.filter(({ band }) => band === radio.band) ?? []
    const name = bandName(`${radio.band}`)
    return alike.length > 1 ? `${name} (${alike.indexOf(radio) + 1})` : name
  }

  function toggle(radio: Row<WifiRadio>, enabled: boolean) {
    const text = enabled ? radio.carriesOpenNetwork && t.radioOpenWarning() : t.radioOffWarning()
    ask(text ? { action: words.apply(), text } : false, () => action.run(() => list.onUpdate(radio, { enabled })))
  }

  function edit({ id }: Row<WifiRadio>) {
    // One radio's draft must not spill into another's form.
    drafts?.set(wifiRadios.id, undefined)
    action.reset()
    setEditedId(id)
  }

  function close(isSaved: boolean) {
    setEditedId(undefined)
    if (isSaved) action.run(() => {})
  }

  const tileOf = (radio: Row<WifiRadio>) => (
    <RadioTile key={radio.id} title={titleOf(radio)} radio={radio} activity={activity}>
      {!readOnly && (
        <Button
          tone="quiet"
          title={rules.edit()}
          aria-label={`${rules.edit()}: ${titleOf(radio)}`}
          busy={action.status === 'running'}
          onClick={() => edit(radio)}
        >
          <Icon path={EDIT} />
        </Button>
      )}
      <SwitchControl
        aria-label={`${rules.state()}: ${titleOf(radio)}`}
        value={radio.enabled}
        disabled={readOnly}
        onChange={(enabled) => toggle(radio, enabled)}
      />
    </RadioTile>
  )

  return (
    <Card title={t.radios()} description={t.radiosDescription()}>
      <Loaded state={list}>{(radios) => <ul className={styles.tiles}>{radios.map(tileOf)}</ul>}</Loaded>
      <ActionResult action={action} />
      {edited && (
        <RuleEditor title={titleOf(edited)} list={list} row={edited} onClose={close}>
          {(form) => <TuningFields form={form} />}
        </RuleEditor>
      )}
      {question}
    </Card>
  )
}
