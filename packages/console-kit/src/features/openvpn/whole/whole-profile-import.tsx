import { type ReactNode, useState } from 'react'
import { FileField } from '../../../forms/fields/file-field'
import type { FormState } from '../../../forms/use-form'
import { useMessages } from '../../../i18n/use-messages'
import { parseFile } from '../../../model/parsers/file'
import type { InputError, Problem } from '../../../model/problem'
import { readText } from '../../../model/read-text'
import { Notice } from '../../../ui/notice'
import { messages as tunnelMessages } from '../../tunnel/messages/en'
import { messages } from '../../vpn/messages/en'
import type { OpenVpnClient } from '../model'
import { checkPemSize } from '../pem'
import { usePemProblems } from '../pem-field'
import { isProfile, type Part, parseWholeProfile, partsIn, type WholeProfile } from './profile'

const TYPES = ['.ovpn', '.conf', '.crt', '.cer', '.pem', '.key', '.txt']

interface WholeProfileImportProps {
  form: FormState<OpenVpnClient>
  partLabels: Record<Part, string>
}

/** Fills the form from a profile, and then from the files that it names. It says which are missing, and saves nothing. */
export function WholeProfileImport({ form, partLabels }: WholeProfileImportProps): ReactNode {
  const t = useMessages(messages)
  const tunnel = useMessages(tunnelMessages)
  const [profile, setProfile] = useState<WholeProfile>()
  const [problem, setProblem] = useState<Problem>()
  const { draft } = form

  function take(next: WholeProfile) {
    const { ca, username } = next.settings
    // Another server of the same provider takes the same login. No other provider may get it.
    const keepsLogin = !username && ca && ca.replace(/\s/g, '') === draft.ca?.replace(/\s/g, '')
    const login = keepsLogin && { username: draft.username, password: draft.password }
    form.set({ ...next.settings, ...login, enabled: true })
    setProfile(next)
  }

  async function load(file: File) {
    try {
      checkPemSize(file.size)
      const text = await readText(parseFile(file, { types: TYPES, maxMiB: 1 }))
      if (isProfile(file.name, text)) take(parseWholeProfile(text))
      else form.set(partsIn(file.name, text, profile?.files ?? {}, draft))
      setProblem(undefined)
    } catch (error) {
      // Anything else is a file that the browser could not read.
      setProblem((error as InputError).problem ?? { code: 'invalid' })
    }
  }

  const missing = Object.entries(profile?.files ?? {}).flatMap(([part, file]) =>
    draft[part as Part] ? [] : `${partLabels[part as Part]} (${file})`,
  )
  const unused = profile?.unused.join(', ')
  return (
    <>
      <FileField
        label={tunnel.profile()}
        types={TYPES}
        value={null}
        problem={problem}
        explain={usePemProblems()}
        disabled={form.readOnly}
        onChange={(file) => load(file as File)}
      />
      {profile && form.dirty && (
        <Notice tone={missing.length ? 'warning' : 'good'} smallPrint={unused && tunnel.unused({ names: unused })}>
          {missing.length ? t.missingFiles({ names: missing.join(', ') }) : tunnel.imported()}
        </Notice>
      )}
    </>
  )
}
