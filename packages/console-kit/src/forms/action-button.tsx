import { type ReactNode, useEffect, useState } from 'react'
import type { CallOptions } from '../device/link'
import { useAction } from '../hooks/use-action'
import { useAccess } from '../hooks/use-can'
import { type Guarded, mayChange, maySee } from '../host/access'
import { Button, type ButtonProps } from '../ui/button'
import type { Confirmation } from '../ui/confirm-dialog'
import { Inline, type LayoutProps, Stack } from '../ui/layout'
import { ActionResult, type ResultTexts } from './action-result'
import { useConfirm } from './use-confirm'

/** What `ActionButton` takes. Its children are the button's label. */
export interface ActionButtonProps extends LayoutProps, ResultTexts, Pick<ButtonProps, 'tone' | 'disabled'> {
  run(options: CallOptions): unknown
  confirm?: Confirmation | false
  /** A scan or a refresh: it works in read-only mode, reports no success, and runs at most every three seconds. */
  harmless?: boolean
  /** What it runs or changes. A role that may not run a command gets no button for it. */
  resource?: Guarded
}

const THROTTLE_MS = 3000

/**
 * A button that confirms, runs once, and shows progress and the result.
 *
 * @example
 * <ActionButton run={() => device.run(reboot, undefined)} confirm={{ action: 'Reboot', text: 'Offline for a minute.' }}>Reboot</ActionButton>
 */
export function ActionButton({
  run,
  confirm,
  harmless,
  resource,
  tone,
  disabled,
  className,
  children,
  ...texts
}: ActionButtonProps): ReactNode {
  const access = useAccess()
  const guarded = { id: '', ...resource, harmless }
  const action = useAction((_: void, options) => run(options))
  const [ask, dialog] = useConfirm()
  const [resting, setResting] = useState(false)
  useEffect(() => {
    const timer = resting ? setTimeout(setResting, THROTTLE_MS, false) : undefined
    return () => clearTimeout(timer)
  }, [resting])

  function start() {
    setResting(!!harmless)
    ask(confirm, () => action.run())
  }

  if (!maySee(access, guarded)) return null
  return (
    <Stack className={className}>
      <Inline>
        <Button
          tone={tone}
          disabled={disabled || !mayChange(access, guarded)}
          busy={resting || action.status === 'running'}
          onClick={({ detail }) => detail > 1 || start()}
        >
          {children}
        </Button>
      </Inline>
      <ActionResult action={action} success={harmless ? false : undefined} {...texts} />
      {dialog}
    </Stack>
  )
}
