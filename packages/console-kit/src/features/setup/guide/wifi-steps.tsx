import { type ReactNode, useMemo } from 'react'
import { type Options, SelectField } from '../../../forms/fields/select-field'
import { TextField } from '../../../forms/fields/text-field'
import { useLocale } from '../../../i18n/language'
import { useMessages } from '../../../i18n/use-messages'
import { formatCountry } from '../../../model/format'
import { Button } from '../../../ui/button'
import { messages as cellularMessages } from '../../cellular/messages/en'
import { messages as timeMessages } from '../../time/messages/en'
import { zoneOptions } from '../../time/zone-options'
import { messages as wifiMessages } from '../../wifi/messages/en'
import { messages } from '../messages/en'
import { generateWifiPassword, isWeakWifi } from '../wifi-strength'
import { setCountry } from './proposals'
import type { BandForm, Plan } from './use-plan'

/** One field for all bands. It shows the first problem that any of them has with it. */
function sharedField(bands: readonly BandForm[], name: 'ssid' | 'password') {
  const fields = bands.map(({ field }) => field(name))
  return {
    ...(fields.find(({ problem }) => problem) ?? fields[0]),
    value: fields[0]?.value,
    onChange(value: string) {
      for (const { set } of bands) set({ [name]: value })
    },
  }
}

export function WifiStep({ bands }: Plan): ReactNode {
  const t = useMessages(messages)
  const wifi = useMessages(wifiMessages)
  const password = sharedField(bands, 'password')
  return (
    <>
      <TextField {...sharedField(bands, 'ssid')} label={t.wifiName()} />
      <TextField
        {...password}
        label={t.wifiPassword()}
        hint={isWeakWifi({ password: password.value }) ? t.easyToGuess() : wifi.passwordLimits()}
        suffix={
          <Button disabled={password.disabled} onClick={() => password.onChange(generateWifiPassword())}>
            {t.generate()}
          </Button>
        }
      />
    </>
  )
}

export function useZones(): Options {
  const locale = useLocale()
  return useMemo(() => zoneOptions(locale), [locale])
}

export function PlaceStep({ time, bands }: Plan): ReactNode {
  const timeWords = useMessages(timeMessages)
  const cellular = useMessages(cellularMessages)
  const wifi = useMessages(wifiMessages)
  const locale = useLocale()
  const zones = useZones()
  const country = bands[0]?.field('country')
  const countries = (country?.limits?.choices ?? [])
    .map((code) => [code, formatCountry(`${code}`, locale)] as const)
    .sort(([, one], [, other]) => one.localeCompare(other, locale))
  return (
    <>
      {time && <SelectField {...time.field('timeZone')} label={timeWords.zone()} options={zones} />}
      {country && (
        <SelectField
          {...country}
          label={cellular.country()}
          limits={undefined}
          options={countries}
          problem={bands.some(({ value }) => !value) ? { code: 'stopsRadio' } : undefined}
          explain={{ stopsRadio: wifi.stopsRadio() }}
          onChange={(code) => setCountry(bands, code)}
        />
      )}
    </>
  )
}
