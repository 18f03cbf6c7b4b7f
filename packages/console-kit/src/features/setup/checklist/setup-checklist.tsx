import { type ReactNode, useState } from 'react'
import { ActionButton } from '../../../forms/action-button'
import { HAS_RULE_SCREENS } from '../../../forms/warnings/rule-screens'
import { useDevice } from '../../../hooks/use-device'
import { useResource } from '../../../hooks/use-resource'
import { useHost } from '../../../host/host'
import { hasResource } from '../../../host/image-contents'
import { useMessages } from '../../../i18n/use-messages'
import { changePassword } from '../../../model/account'
import type { Settings } from '../../../model/resource'
import { Button } from '../../../ui/button'
import { classNames, type StyleProps } from '../../../ui/class-names'
import type { Confirmation } from '../../../ui/confirm-dialog'
import { Notice } from '../../../ui/notice'
import { messages as accountMessages } from '../../account/messages/en'
import { dmz } from '../../dmz/model'
import { guestWifi } from '../../guest-wifi/model'
import { messages as wifiMessages } from '../../wifi/messages/en'
import { BAND_2, BAND_5, BAND_6, type Band } from '../bands'
import { messages } from '../messages/en'
import * as styles from '../setup.css'
import { GUEST_ROUTE, useGuests } from '../times/use-guests'
import { useRights } from '../use-rights'
import { isWeakWifi, takesPassword } from '../wifi-strength'
import { type BandState, PasswordDialog, SecureDialog } from './fix-dialogs'
import { IdleRuleFix } from './idle-rule-fix'
import { useIdleRules } from './use-idle-rules'

const useIdleRulesIfAny = HAS_RULE_SCREENS ? useIdleRules : () => []

const DMZ_ROUTE = '/advanced/dmz_host'

function useBandState(band: Band): BandState[] {
  const { value } = useResource(!!useRights().titleOf(band.route) && band.settings)
  return value && value.enabled !== false ? [{ ...band, value }] : []
}

/**
 * What an owner should look at, each line with its fix. It renders nothing while all is well.
 *
 * @example
 * <Stack><SetupChecklist /><Dashboard /></Stack>
 */
export function SetupChecklist({ className }: StyleProps): ReactNode {
  const t = useMessages(messages)
  const account = useMessages(accountMessages)
  const wifi = useMessages(wifiMessages)
  const device = useDevice()
  const { titleOf, mayEdit } = useRights()
  const hasFactoryPassword = useHost().setup?.factoryPassword !== undefined
  const onAir = [...useBandState(BAND_2), ...useBandState(BAND_5), ...useBandState(BAND_6)]
  const guests = useGuests()
  const exposed = useResource(hasResource('dmz') && !!titleOf(DMZ_ROUTE) && dmz).value
  const idleRules = useIdleRulesIfAny()
  // It outlives its line, which goes once the fix is saved.
  const [dialog, setDialog] = useState<ReactNode>()
  const close = () => setDialog(undefined)

  const line = (text: string, fix: ReactNode) => (
    <Notice key={text} tone="warning" action={fix}>
      {text}
    </Notice>
  )

  const opener = (label: string, content: ReactNode) => <Button onClick={() => setDialog(content)}>{label}</Button>

  const switchOff = <Value extends { enabled: boolean }, Related>(
    settings: Settings<Value, Related>,
    route: string,
    confirm?: Confirmation | false,
  ) =>
    mayEdit(settings, route, 'enabled') && (
      <ActionButton confirm={confirm} run={(call) => device.update(settings, { enabled: false } as never, call)}>
        {t.switchOff()}
      </ActionButton>
    )

  function weakLine(ssid = '') {
    // All bands of this name, so that they keep one password.
    const bands = onAir.filter(({ value }) => value.ssid === ssid && takesPassword(value))
    const maySecure = bands.every(({ settings, route }) => mayEdit(settings, route, 'password', 'encryption'))
    return line(t.weakWifi({ ssid }), maySecure && opener(t.secure(), <SecureDialog bands={bands} onClose={close} />))
  }

  const lines = [
    hasFactoryPassword &&
      line(
        t.factoryPassword(),
        mayEdit(changePassword, '/system/setup') &&
          opener(account.changePassword(), <PasswordDialog onClose={close} />),
      ),
    ...[...new Set(onAir.filter(({ value }) => isWeakWifi(value)).map(({ value }) => value.ssid))].map(weakLine),
    guests.value?.enabled &&
      line(
        [t.guestOn(), guests.endText].filter(Boolean).join(' '),
        switchOff(guestWifi, GUEST_ROUTE, !onAir.length && { action: t.switchOff(), text: wifi.offWarning() }),
      ),
    hasResource('dmz') &&
      exposed?.enabled &&
      line(t.dmzOn({ address: `${exposed.address}` }), switchOff(dmz, DMZ_ROUTE)),
    ...(HAS_RULE_SCREENS
      ? idleRules.map((rules) => line(t.idleRules({ screen: `${titleOf(rules.route)}` }), <IdleRuleFix {...rules} />))
      : []),
  ].filter(Boolean)

  return (
    <>
      {lines.length > 0 && (
        <section className={classNames(styles.findings, className)} aria-label={t.checklist()}>
          {lines}
        </section>
      )}
      {dialog}
    </>
  )
}
