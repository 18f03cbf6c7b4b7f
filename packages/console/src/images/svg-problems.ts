import { type XmlDocument, XmlElement, type XmlNode, XmlProcessingInstruction, XmlText } from '@rgrove/parse-xml'
import { parseSvg } from './parse-svg'
import { cssProblems, urlProblems } from './references'

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg'
const ADOBE_NAMESPACE = 'http://ns.adobe.com/'
/** Browsers act on these too. Elements of any other namespace are an editor's notes. */
const LIVE_NAMESPACES = ['http://www.w3.org/1999/xhtml', 'http://www.w3.org/1998/Math/MathML']
const URL_ATTRIBUTES = ['href', 'src', 'ping', 'base']
// Inkscape has attributes such as "only_selected".
const EVENT_HANDLER = /^on[a-z]+$/

const localName = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase()

function namespaceOf(element: XmlElement): string {
  const declaration = element.name.includes(':') ? `xmlns:${element.name.split(':')[0]}` : 'xmlns'
  for (let node: XmlNode | null = element; node instanceof XmlElement; node = node.parent) {
    const namespace = node.attributes[declaration]
    if (namespace !== undefined) return namespace
  }
  return ''
}

/** Illustrator points to its editing data from a foreignObject, which browsers skip for its required extension. */
const isIllustratorStub = ({ attributes, children }: XmlElement): boolean =>
  Boolean(attributes.requiredExtensions?.startsWith(ADOBE_NAMESPACE)) &&
  children.every((child) => !(child instanceof XmlElement) || namespaceOf(child).startsWith(ADOBE_NAMESPACE))

function attributeProblems(name: string, value: string): string[] {
  const local = localName(name)
  if (name.startsWith('xmlns')) return []
  if (EVENT_HANDLER.test(local)) return ['an event handler']
  if (URL_ATTRIBUTES.includes(local)) return urlProblems(value)
  if (local === 'attributename') {
    const animated = localName(value.trim())
    return URL_ATTRIBUTES.includes(animated) || EVENT_HANDLER.test(animated) ? [`an animated ${animated}`] : []
  }
  const isEditorsNote = name.includes(':')
  if (isEditorsNote) return []
  // Any other attribute may be a style property, or an animation's list of them.
  return (local === 'values' ? value.split(';') : [value]).flatMap(cssProblems)
}

function elementProblems(element: XmlElement): string[] {
  const { name, attributes, children } = element
  const local = localName(name)
  if (local === 'script') return ['It holds a script']
  if (local === 'foreignobject' && !isIllustratorStub(element)) return ['It holds a foreignObject']
  if (LIVE_NAMESPACES.includes(namespaceOf(element))) return [`It holds <${name}>, which belongs to a web page`]
  const styleSheet = local === 'style' ? children.map((child) => (child instanceof XmlText ? child.text : '')) : []
  return [
    ...cssProblems(styleSheet.join('')).map((problem) => `<${name}> has ${problem}`),
    ...Object.entries(attributes).flatMap(([attribute, value]) =>
      attributeProblems(attribute, value).map((problem) => `<${name} ${attribute}> has ${problem}`),
    ),
    ...children.flatMap(nodeProblems),
  ]
}

function nodeProblems(node: XmlNode): string[] {
  if (node instanceof XmlElement) return elementProblems(node)
  const loadsStyles = node instanceof XmlProcessingInstruction && node.name.toLowerCase() === 'xml-stylesheet'
  return loadsStyles ? ['It has an xml-stylesheet instruction'] : []
}

/** Why an SVG may not ship. Opened by its URL it is a page of the console's origin, and could read the token. */
export function svgProblems(content: Buffer): string[] {
  let document: XmlDocument
  try {
    document = parseSvg(content)
  } catch (error) {
    const [cause] = (error as Error).message.split('\n')
    return [`${cause}. Export it again as plain SVG.`]
  }
  const { root, children } = document
  // An SVG copied out of a web page lacks it, and a browser then shows a broken image.
  if (!root || localName(root.name) !== 'svg' || namespaceOf(root) !== SVG_NAMESPACE)
    return [`It needs xmlns="${SVG_NAMESPACE}" on its svg element.`]
  return [...new Set(children.flatMap(nodeProblems))].map(
    (problem) => `${problem}. Remove that: an image may run nothing and load nothing.`,
  )
}
