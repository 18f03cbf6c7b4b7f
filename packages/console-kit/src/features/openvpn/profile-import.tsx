import { type ReactNode, useState } from 'react'
import { FileField } from '../../forms/fields/file-field'
import type { FormState } from '../../forms/use-form'
import { useMessages } from '../../i18n/use-messages'
import type { InputError, Problem } from '../../model/problem'
import { Notice } from '../../ui/notice'
import { messages } from '../tunnel/messages/en'
import type { OpenVpnClient } from './model'
import { PROFILE_TYPES, readProfile } from './ovpn'
import { usePemProblems } from './pem-field'

/** Fills the form from a profile, and says what it could not use. It saves nothing. */
export function ProfileImport({ form }: { form: FormState<OpenVpnClient> }): ReactNode {
  const t = useMessages(messages)
  const [{ problem, unused }, setOutcome] = useState<{ problem?: Problem; unused?: string[] }>({})

  async function load(file: File) {
    try {
      const { settings, unused } = await readProfile(file)
      for (const name of Object.keys(settings) as (keyof OpenVpnClient)[]) {
        const { absent, disabled, value } = form.field(name)
        if (!absent && !disabled) continue
        if (settings[name] && `${value}` !== settings[name]) unused.push(name)
        delete settings[name]
      }
      form.set(settings)
      form.reveal()
      setOutcome({ unused })
    } catch (error) {
      // Anything else is a file that the browser could not read.
      setOutcome({ problem: (error as InputError).problem ?? { code: 'invalid' } })
    }
  }

  return (
    <>
      <FileField
        label={t.profile()}
        types={PROFILE_TYPES}
        value={null}
        problem={problem}
        explain={usePemProblems()}
        disabled={form.readOnly}
        onChange={(file) => load(file as File)}
      />
      {unused && (form.dirty || !!unused.length) && (
        <Notice tone={unused.length ? 'warning' : 'good'}>
          {form.dirty && t.imported()} {!!unused.length && t.unused({ names: unused.join(', ') })}
        </Notice>
      )}
    </>
  )
}
