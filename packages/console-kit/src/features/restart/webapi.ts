import { type Bindings, command } from '../../backends/webapi/binding'
import { get } from '../../backends/webapi/operation'

export const bindings: Bindings = {
  reboot: command(get('reboot', 'spec')),

  factoryReset: command(get('reset', 'spec')),
}
