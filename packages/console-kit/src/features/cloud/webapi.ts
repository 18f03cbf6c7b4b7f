import { type Bindings, command } from '../../backends/webapi/binding'
import { choice, codec, flag, switchState, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { CloudCredentials, CloudLogin, CloudProfile } from './model'

export const bindings: Bindings = {
  cloudLogin: settings<CloudLogin>({
    read: get('get_cloud_login', 'assumed'),
    write: post('set_cloud_login', 'assumed'),
    fields: {
      enabled: flag('enabled'),
      loginId: text('login_id'),
      loggedIn: codec('status', switchState),
      remoteUrl: codec('url', String),
    },
  }),

  cloudProfile: settings<CloudProfile>({
    read: get('get_ac_info', 'assumed'),
    write: post('set_ac_info', 'assumed'),
    fields: { account: codec('username', String), remark: text('remark') },
  }),

  cloudReporting: settings<{ enabled: boolean }>({
    read: get('get_ac_switch', 'assumed'),
    write: post('set_ac_switch', 'assumed'),
    fields: { enabled: flag('enabled') },
  }),

  joinCloud: command<CloudCredentials>(
    post('set_ac_account', 'assumed', {
      timeoutMs: 60_000,
      refusals: { '-2': ['password', 'wrongCredentials'], '-7': ['username', 'accountTaken'] },
    }),
    { mode: choice('action', {}), username: text('username'), password: text('password') },
  ),
}
