import { type ReactNode, useState } from 'react'
import { FileField } from '../../../forms/fields/file-field'
import { ListField } from '../../../forms/fields/list-field'
import { TextField } from '../../../forms/fields/text-field'
import type { FormState } from '../../../forms/use-form'
import { useMessages } from '../../../i18n/use-messages'
import { parseFile } from '../../../model/parsers/file'
import { InputError, type Problem } from '../../../model/problem'
import { readText } from '../../../model/read-text'
import { Notice } from '../../../ui/notice'
import { messages as tunnelMessages } from '../../tunnel/messages/en'
import { messages } from '../messages/en'
import type { WireguardProfile } from '../model'
import { MAX_FILE_KIB, readTunnelFile } from '../tunnel-file'

function readIfValid(text: string) {
  try {
    return readTunnelFile(text)
  } catch {
    return undefined
  }
}

/** A file to drop or paste, and a name that follows from it. */
export function ProfileFields({ form }: { form: FormState<WireguardProfile> }): ReactNode {
  const t = useMessages(messages)
  const tunnel = useMessages(tunnelMessages)
  const [problem, setProblem] = useState<Problem>()
  const file = form.field('file')
  const name = form.field('name')
  // A stored file has the private key, and so is never shown.
  const typed = file.value === file.stored ? '' : `${file.value}`
  const dropped = readIfValid(typed)?.dropped

  function take(text: string, fileName = readIfValid(text)?.tunnel.host) {
    setProblem(undefined)
    form.set({ file: text || file.stored || '', name: name.value || fileName || '' })
  }

  async function open(input: unknown) {
    try {
      const chosen = parseFile(input, { maxMiB: MAX_FILE_KIB / 1024 })
      take(await readText(chosen), chosen.name.replace(/\.\w+$/, ''))
      form.reveal()
    } catch (error) {
      setProblem(error instanceof InputError ? error.problem : { code: 'notWireguard' })
    }
  }

  const explain = {
    fileSize: tunnel.size({ max: MAX_FILE_KIB }),
    notWireguard: t.notWireguard(),
    unknownLine: t.unknownLine(),
    noDns: t.noDns(),
    badValue: (fault: Problem) => t.badValue({ name: `${fault.name}` }),
    twice: (fault: Problem) => t.twice({ name: `${fault.name}` }),
    missing: (fault: Problem) => tunnel.missing({ marker: `${fault.name}` }),
  }

  return (
    <>
      <FileField
        label={t.file()}
        types={['.conf']}
        value={null}
        disabled={file.disabled}
        problem={problem}
        explain={explain}
        onChange={open}
      />
      <ListField {...file} label={t.paste()} hint="" value={typed} explain={explain} onChange={take} />
      {!!dropped?.length && <Notice tone="warning">{tunnel.unused({ names: dropped.join(', ') })}</Notice>}
      <TextField
        {...name}
        label={t.name()}
        // A name is kept in drafts, so a file that is pasted here by mistake must not become one.
        onChange={(text) => (/PrivateKey\s*=/i.test(text) ? take(text) : name.onChange(text))}
      />
    </>
  )
}
