import { type ReactNode, useState } from 'react'
import { ChoiceField } from '../../forms/fields/choice-field'
import { Form } from '../../forms/form'
import { Loaded } from '../../forms/loaded'
import { useForm } from '../../forms/use-form'
import { useReview } from '../../forms/warnings/use-review'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatRate } from '../../model/format'
import type { Command } from '../../model/resource'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { DiskTable } from './disk-table'
import { messages } from './messages/en'
import { type DiskSelection, type DiskSpeed, disks, formatDisk, mountDisk, testDisk, unmountDisk } from './model'

type Action = readonly [command: Command<DiskSelection, unknown>, label: string]

/** The disks, and a form that runs one of two actions on one of them. */
function DiskPanel({ actions, className }: StyleProps & { actions: readonly [Action, Action] }): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const device = useDevice()
  const list = useResource(disks)
  const [chosen, setChosen] = useState<0 | 1>(0)
  const [command, action] = actions[chosen]
  // A selection is not typing: it is not kept, and leaving does not ask.
  const form = useForm({
    schema: command,
    draftKey: false,
    review: useReview(command),
    onSubmit: (selection, _, call) => device.run(command, selection, call),
  })
  const names = list.value?.flatMap(({ name }) => name ?? []) ?? []
  const speed = form.result as DiskSpeed | undefined
  const rate = (bytes?: number) => (bytes === undefined ? '–' : formatRate(bytes, locale))
  const disabled = form.readOnly || form.status === 'running'

  return (
    <Card className={className} title={t.title()} description={t.description()}>
      <Loaded state={list}>{(value) => <DiskTable disks={value} />}</Loaded>
      {names.length > 0 && (
        <Form
          form={form}
          submitLabel={action}
          confirm={({ disk }) => command === formatDisk && { action, text: t.erases({ disk }) }}
          success={speed && t.speed({ read: rate(speed.readBytesPerSecond), write: rate(speed.writeBytesPerSecond) })}
        >
          <ChoiceField
            {...form.field('disk')}
            label={t.disk()}
            disabled={disabled}
            options={names.map((name) => [name, name])}
            explain={{ noDisk: t.noDisk(), notMounted: t.notMounted() }}
          />
          <ChoiceField
            label={t.operate()}
            value={chosen}
            disabled={disabled}
            options={actions.map(([, label], index) => [index, label])}
            onChange={(index) => {
              setChosen(index)
              // The result on show belongs to the other action.
              form.set({})
            }}
          />
        </Form>
      )}
    </Card>
  )
}

/** The disks, with an I/O test and formatting. */
export function DiskSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  return (
    <DiskPanel
      {...props}
      actions={[
        [testDisk, t.test()],
        [formatDisk, t.format()],
      ]}
    />
  )
}

/** The disks, with mounting and unmounting. */
export function MountSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  return (
    <DiskPanel
      {...props}
      actions={[
        [mountDisk, t.mount()],
        [unmountDisk, t.unmount()],
      ]}
    />
  )
}
