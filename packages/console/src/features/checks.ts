import { UserError } from '../user-error'
import { fileOf, type Manifest } from './manifests'

/** The files in which these features export their `checks`. */
export const checkFilesOf = (features: readonly Manifest[]): string[] =>
  features.flatMap(({ id, folder, checks }) => {
    if (!checks) return []
    const file = fileOf(folder, checks)
    if (!file) throw new UserError(`The feature "${id}" names the file "${checks}", which is not in ${folder}.`)
    return file
  })

/** The code of a module that exports these files' checks as one list. */
export function checkListCode(specifiers: readonly string[], type?: string): string {
  const imports = specifiers.map(
    (specifier, index) => `import { checks as part${index} } from ${JSON.stringify(specifier)}`,
  )
  const parts = specifiers.map((_, index) => `...part${index}`)
  return `${imports.join('\n')}\nexport const checks${type ? `: ${type}` : ''} = [${parts.join(', ')}]\n`
}
