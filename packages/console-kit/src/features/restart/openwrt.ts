import { command, type Subjects } from '../../backends/openwrt/subject'
import { DeviceError } from '../../device/device-error'

export const bindings: Subjects = {
  reboot: command(async (router) => void (await router.send(['system', 'reboot']))),

  factoryReset: command(async (router) => {
    const { code } = await router.run('/sbin/firstboot', '-r', '-y')
    if (code) throw new DeviceError('rejected', { operation: 'firstboot', code: `${code}` })
  }),
}
