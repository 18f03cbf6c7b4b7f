import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { toDeviceError } from '../../device/device-error'
import { useAction } from '../../hooks/use-action'
import { useAccess } from '../../hooks/use-can'
import { mayChange, modeOf } from '../../host/access'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import type { Row } from '../../model/resource'
import { Button } from '../../ui/button'
import { Card, type CardProps } from '../../ui/card'
import { DataTable, type DataTableProps } from '../../ui/data-table'
import { Icon } from '../../ui/icon'
import { EDIT, TRASH } from '../../ui/icons'
import { Inline, Note } from '../../ui/layout'
import { ActionResult } from '../action-result'
import type { FormProps } from '../form'
import { Loaded } from '../loaded'
import { SwitchControl } from '../switch-control'
import { useConfirm } from '../use-confirm'
import type { FormState } from '../use-form'
import { messages } from './messages/en'
import { RuleEditor } from './rule-editor'
import * as styles from './rule-list.css'
import type { CollectionResult } from './use-collection'

/** What `RuleList` takes. */
export interface RuleListProps<Fields, Related>
  extends Omit<CardProps, 'children' | 'actions'>,
    Pick<FormProps<Fields>, 'confirm' | 'failure'>,
    Pick<DataTableProps<Row<Fields>>, 'columns' | 'nameColumn' | 'empty'> {
  title: string
  /** From `useCollection`, or the same shape over your own data. */
  list: CollectionResult<Fields, Related>
  /** Names a row in its controls and in the question before deleting it. */
  describe(row: Row<Fields>): string | undefined
  /** The default is "Add rule". */
  addLabel?: string
  /** Stands above the table: a master switch, a warning. */
  intro?: ReactNode
  /** Stands below it. */
  outro?: ReactNode
  /** The dialog is large, with its fields in pairs where there is room. */
  wide?: boolean
  /** The fields of the dialog that adds and edits. */
  children(form: FormState<Fields>): ReactNode
}

/**
 * A table of rules with add, edit and delete, and a switch per row if rules have `enabled`.
 *
 * @example
 * <RuleList list={useCollection(aclRules)} title="ACL" describe={(rule) => rule.id} columns={[['Priority', (rule) => rule.priority]]}>
 *   {(form) => <NumberField {...form.field('priority')} label="Priority" />}
 * </RuleList>
 */
export function RuleList<Fields, Related>(props: RuleListProps<Fields, Related>): ReactNode {
  const t = useMessages(messages)
  const {
    list,
    columns,
    nameColumn = columns.find((column) => !!column)?.[0],
    describe,
    confirm,
    failure,
    empty,
    addLabel = t.add(),
    intro,
    outro,
    wide,
    children,
    ...card
  } = props
  const { schema, review, value: rows } = list
  const { drafts } = useHost()
  const access = useAccess()
  const readOnly = !mayChange(access, schema)
  const openKey = `${schema.id}.row`
  // The id of the row in the dialog; a new row has none. A stored draft reopens its dialog.
  const [editing, setEditing] = useState(() => drafts?.get(schema.id) && drafts.get(openKey))
  const [refused, setRefused] = useState<object>()
  const action = useAction((task: () => unknown) => task())
  const [ask, question, preparing] = useConfirm(review)
  const busy = action.status === 'running' || preparing
  const full = !!rows && rows.length >= (schema.maxRows ?? Infinity)
  // A row that was deleted elsewhere must not take the dialog and its typing with it.
  const lastEdited = useRef<Row<Fields> | undefined>(undefined)
  const editedRow = [...(rows ?? []), lastEdited.current].find((row) => row && row.id === editing)
  lastEdited.current = editedRow
  const nameOf = (row: Row<Fields>) => describe(row) || row.id
  const fullText = t.full({ max: schema.maxRows ?? 0 })
  const isOn = (row: object) => (row as { enabled?: boolean }).enabled

  // Deleting a row, or adding the first, takes away the control that had the focus.
  const addId = useId()
  useEffect(() => {
    if (action.status === 'done' && document.activeElement === document.body)
      document.getElementById(addId)?.focus({ preventScroll: true })
  }, [action.status, addId])

  function open(id: string | undefined, change?: object) {
    // A draft whose row has gone must not spill into another row.
    drafts?.set(schema.id, undefined)
    drafts?.set(openKey, id)
    setEditing(id)
    setRefused(change)
    action.reset()
  }

  async function switchRow(row: Row<Fields>, change: object) {
    try {
      await list.onUpdate(row, change)
    } catch (error) {
      // Only the row's fields can name the cause.
      if (toDeviceError(error).kind === 'invalid') open(row.id, change)
      throw error
    }
  }

  const addButton = (
    <Button id={addId} tone="primary" disabled={readOnly || full} onClick={() => open('')}>
      {addLabel}
    </Button>
  )

  const toggle = (row: Row<Fields>, changes: object) =>
    ask(confirm?.({ ...row, ...changes } as Fields, row), () => action.run(() => switchRow(row, changes)), {
      row,
      changes,
    })

  const hasSwitches = rows?.some((row) => isOn(row) !== undefined)
  const stateOf = (row: Row<Fields>) => (
    <Inline>
      {hasSwitches && (
        <SwitchControl
          aria-label={`${t.state()}: ${nameOf(row)}`}
          value={isOn(row)}
          disabled={readOnly || row.readOnly || !!modeOf(access, schema, 'enabled')}
          onChange={(enabled) => toggle(row, { enabled })}
        />
      )}
      {review?.badgeOf?.(row)}
    </Inline>
  )

  function rowActions(row: Row<Fields>) {
    const name = nameOf(row)
    const remove = () =>
      ask({ action: t.remove(), text: t.removeWarning({ name }) }, () => action.run(() => list.onRemove(row)), { row })
    const button = (label: string, path: string, onClick: () => void) => (
      <Button tone="quiet" title={label} aria-label={`${label}: ${name}`} busy={busy} onClick={onClick}>
        <Icon path={path} />
      </Button>
    )
    if (readOnly || row.readOnly) return t.locked()
    return (
      <div className={styles.rowActions}>
        {button(t.edit(), EDIT, () => open(row.id))}
        {button(t.remove(), TRASH, remove)}
      </div>
    )
  }

  return (
    <Card {...card} actions={!!rows?.length && addButton}>
      {intro}
      {review?.marks}
      <Loaded state={list}>
        {(loaded) => (
          <DataTable<Row<Fields>>
            label={card.title}
            rows={loaded}
            nameColumn={nameColumn}
            empty={empty}
            emptyAction={addButton}
            rowText={({ details }) => details && `${t.locked()} · ${details}`}
            columns={[
              (hasSwitches || loaded.some((row) => review?.badgeOf?.(row))) && [
                t.state(),
                (row) => Number(isOn(row)),
                stateOf,
              ],
              ...columns,
              [t.operate(), undefined, rowActions],
            ]}
          />
        )}
      </Loaded>
      {full && <Note>{fullText}</Note>}
      <ActionResult action={action} failure={failure} />
      {outro}
      {rows && (editedRow || editing === '') && (
        <RuleEditor
          title={editedRow ? t.edit() : addLabel}
          wide={wide}
          list={list}
          row={editedRow}
          refused={refused}
          confirm={confirm}
          failure={({ problems }) => problems?.rows && fullText}
          onClose={(saved) => {
            open(undefined)
            // The dialog is gone, so the list reports its success.
            if (saved) action.run(() => {})
          }}
        >
          {children}
        </RuleEditor>
      )}
      {question}
    </Card>
  )
}
