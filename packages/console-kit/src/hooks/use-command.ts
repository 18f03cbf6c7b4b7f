import type { Command } from '../model/resource'
import { type Action, useAction } from './use-action'
import { useDevice } from './use-device'

/**
 * A command of the router, with its progress and result.
 *
 * @example
 * const restart = useCommand(reboot)
 * return <button onClick={() => restart.run()}>Reboot</button>
 */
export function useCommand<Input, Output>(command: Command<Input, Output>): Action<Input, Output> {
  const device = useDevice()
  return useAction((input: Input, options) => device.run(command, input, options))
}
