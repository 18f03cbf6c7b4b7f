import type { ReactNode } from 'react'
import { SecretField } from '../../forms/fields/secret-field'
import { SelectField } from '../../forms/fields/select-field'
import { TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import type { FormState } from '../../forms/use-form'
import { useMessages } from '../../i18n/use-messages'
import { byteLength } from '../../model/parsers/text'
import { MAX_SSID_BYTES, type WifiCredentials } from '../../model/wifi-security'
import { useEncryptionOptions } from './encryption-options'
import { messages } from './messages/en'

/** The name, encryption and password of any wireless network. */
export function NetworkFields({ form }: { form: Pick<FormState<WifiCredentials>, 'field'> }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const encryptions = useEncryptionOptions()
  const ssid = form.field('ssid')
  const name = `${ssid.value ?? ''}`
  const counter = t.ssidBytes({ used: byteLength(name), max: MAX_SSID_BYTES })
  return (
    <>
      <TextField {...ssid} label={t.ssid()} hint={name === name.trim() ? counter : `${counter} · ${t.ssidSpace()}`} />
      <SelectField {...form.field('encryption')} label={t.encryption()} options={encryptions} />
      <SecretField {...form.field('password')} label={label.password()} hint={t.passwordLimits()} />
    </>
  )
}
