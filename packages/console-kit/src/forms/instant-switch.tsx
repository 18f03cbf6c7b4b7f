import type { ReactNode } from 'react'
import { useAction } from '../hooks/use-action'
import { useAccess } from '../hooks/use-can'
import { useDevice } from '../hooks/use-device'
import { useResource } from '../hooks/use-resource'
import { mayChange, modeOf } from '../host/access'
import type { Settings } from '../model/resource'
import type { Confirmation } from '../ui/confirm-dialog'
import { ActionResult, type ResultTexts } from './action-result'
import { SwitchField } from './fields/switch-field'
import { form as formWidth } from './form.css'
import { Loaded } from './loaded'
import { useConfirm } from './use-confirm'
import { useReview } from './warnings/use-review'

/** What `InstantSwitch` takes. */
export interface InstantSwitchProps<Related> extends Pick<ResultTexts, 'failure'> {
  settings: Settings<{ enabled: boolean }, Related>
  label: string
  /** Asked before switching on. */
  confirm?: Confirmation | false
  /** It cannot be switched on at present. */
  blocked?: boolean
  hint?: ReactNode
}

/** A lone switch that saves at once, and moves only when the router has confirmed. A router without it shows nothing. */
export function InstantSwitch<Related>({
  settings,
  confirm,
  blocked,
  failure,
  ...rest
}: InstantSwitchProps<Related>): ReactNode {
  const device = useDevice()
  const access = useAccess()
  const mode = modeOf(access, settings, 'enabled')
  const state = useResource(settings)
  const { value, error } = state
  const action = useAction((enabled: boolean) => device.update(settings, { enabled }))
  const review = useReview(settings)
  const [ask, dialog] = useConfirm(review)
  if (error && !value) return error.kind !== 'unsupported' && <Loaded state={state}>{() => null}</Loaded>
  return (
    <>
      <SwitchField
        className={formWidth}
        {...rest}
        value={value?.enabled}
        absent={mode === 'hidden'}
        disabled={!mayChange(access, settings) || !!mode || !value || (blocked && value.enabled === false)}
        onChange={(enabled) => ask(enabled && confirm, () => action.run(enabled), { changes: { enabled } })}
      />
      {review?.marks}
      <ActionResult action={action} failure={failure} />
      {dialog}
    </>
  )
}
