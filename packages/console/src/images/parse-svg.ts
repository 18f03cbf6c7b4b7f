import { parseXml, type XmlDocument, XmlDocumentType } from '@rgrove/parse-xml'
import { decodeText } from '../decode-text'

/** Illustrator names its namespaces and styles this way. The value can hold neither markup nor another entity. */
const PLAIN_ENTITY = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"<&%]*)"|'([^'<&%]*)')\s*>/g
const STANDARD_DTD = /^https?:\/\/www\.w3\.org\//

/** Decodes as a browser does, so that both read the same markup. */
function decode(content: Buffer): string {
  const [, encoding] = /^<\?xml[^>]*\sencoding\s*=\s*["']([\w-]+)/.exec(content.toString('latin1', 0, 200)) ?? []
  return encoding && !/^utf/i.test(encoding) ? new TextDecoder(encoding).decode(content) : decodeText(content)
}

/** The parser skips a doctype's declarations, and a browser obeys them. So only plain entities may stand there. */
function entitiesOf(text: string): Map<string, string> {
  const { children } = parseXml(text, { preserveDocumentType: true, ignoreUndefinedEntities: true })
  const doctype = children.find((node) => node instanceof XmlDocumentType)
  const declarations = doctype?.internalSubset ?? ''
  if (doctype?.systemId && !STANDARD_DTD.test(doctype.systemId))
    throw new Error(`Its doctype has an outside reference to "${doctype.systemId}"`)
  if (declarations.replace(PLAIN_ENTITY, '').trim())
    throw new Error('Its doctype declares an outside entity, or something else that is not plain text')
  // The first declaration of a name is the one that counts.
  const declared = [...declarations.matchAll(PLAIN_ENTITY)].reverse()
  return new Map(declared.map(([, name, quoted, singleQuoted]) => [`${name}`, `${quoted ?? singleQuoted}`]))
}

/** Parses an SVG with its entities filled in, or throws the reason why it cannot. */
export function parseSvg(content: Buffer): XmlDocument {
  const text = decode(content)
  const entities = entitiesOf(text)
  return parseXml(text, { resolveUndefinedEntity: (reference) => entities.get(reference.slice(1, -1)) })
}
