import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { loadBrand } from '../brand/load-brand'
import { buildBrand } from '../cli/build'
import { imageProblems } from './image-problems'

const svg = (body = '', attributes = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${attributes}>${body}</svg>`
const problemsOf = (content: string | Buffer, name = 'logo.svg') => imageProblems(name, Buffer.from(content)).join('\n')
const SCRIPTED = svg('<script>alert(1)</script>')
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=='

test.each([
  [SCRIPTED, 'The file "logo.svg": It holds a script.'],
  [Buffer.from(`\ufeff${SCRIPTED}`, 'utf16le'), 'a script'],
  [svg('<s:script xmlns:s="http://www.w3.org/2000/svg"/>'), 'a script'],
  [svg('<metadata><x:a xmlns:x="urn:x"><script/></x:a></metadata>'), 'a script'],
  [svg('', 'onload="alert(1)"'), '<svg onload> has an event handler'],
  [svg('<a xlink:href=" java&#9;script:alert(1)"/>'), 'a javascript: URL'],
  [svg('<foreignObject/>'), 'a foreignObject'],
  [svg('<foreignObject requiredExtensions="http://ns.adobe.com/"><g/></foreignObject>'), 'a foreignObject'],
  [svg('<iframe xmlns="http://www.w3.org/1999/xhtml" srcdoc="x"/>'), 'belongs to a web page'],
  [svg('<image href="photo.png"/>'), 'an outside reference to "photo.png"'],
  [svg('<use href="data:image/svg+xml,x"/>'), 'a data: URL that is no bitmap'],
  [svg('', 'xml:base="https://example.com/"'), 'an outside reference'],
  [svg('<path fill="url(//example.com/a#b)"/>'), '<path fill> has an outside reference'],
  [svg(`<path style="fill:\\75rl( 'a.svg#b' )"/>`), 'an outside reference to "a.svg#b"'],
  [svg('<style>@im<!-- -->p<![CDATA[ort "a.css";]]></style>'), 'an @import'],
  [svg('<style>a{mask:image-set("a.png" 1x)}</style>'), 'image-set()'],
  [svg('<a><set attributeName="xlink:href" to="#a"/></a>'), 'an animated href'],
  [svg('<animate attributeName="fill" values="/*;url(a.svg)"/>'), 'an outside reference'],
  [`<?xml-stylesheet href="#a" type="text/xsl"?>${svg()}`, 'xml-stylesheet'],
  [`<!DOCTYPE svg [<!ENTITY a SYSTEM "a.xml">]>${svg('&a;')}`, 'an outside entity'],
  [`<!DOCTYPE svg [<!ENTITY a "&#60;script/>">]>${svg('&a;')}`, 'not plain text'],
  [`<!DOCTYPE svg [<!ATTLIST svg onload CDATA "alert(1)">]>${svg()}`, 'not plain text'],
  [`<!DOCTYPE svg [<!ENTITY a "javascript:1"><!ENTITY a "#a">]>${svg('<a href="&a;"/>')}`, 'a javascript: URL'],
  [`<!DOCTYPE svg SYSTEM "own.dtd">${svg()}`, 'an outside reference to "own.dtd"'],
  [svg('<g>'), 'line 1'],
  [gzipSync(svg()), 'It is compressed'],
])('unsafe SVG %# is refused with its cause', (content, cause) => {
  expect(problemsOf(content)).toContain(cause)
})

// Modelled on what each editor saves.
const SAVED_BY = {
  Inkscape: `<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->
<svg version="1.1" sodipodi:docname="logo.svg" inkscape:export-filename="/home/ann/url(1).png"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
  xmlns:xlink="http://www.w3.org/1999/xlink" xmlns="http://www.w3.org/2000/svg" xmlns:xhtml="http://www.w3.org/1999/xhtml"
  xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:cc="http://creativecommons.org/ns#" xmlns:dc="http://purl.org/dc/elements/1.1/">
  <sodipodi:namedview pagecolor="#ffffff"><inkscape:grid type="xygrid"/></sodipodi:namedview>
  <defs><inkscape:path-effect effect="bspline" only_selected="false"/><linearGradient id="b" xlink:href="#a"/></defs>
  <metadata><rdf:RDF><cc:Work rdf:about=""><dc:type rdf:resource="http://purl.org/dc/dcmitype/StillImage"/></cc:Work></rdf:RDF></metadata>
  <path style="fill:url(#b);font-family:'Noto Sans';-inkscape-font-specification:'Noto Sans, Bold'" d="m 0,0 h 9"/>
  <image xlink:href="data:image/png;base64,${PIXEL}&#10;"/>
</svg>`,
  Illustrator: Buffer.from(
    `<?xml version="1.0" encoding="iso-8859-1"?>
<!-- Generator: Adobe Illustrator 24.0.0, SVG Export Plug-In . SVG Version: 6.00 Build 0)  -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
	<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
	<!ENTITY ns_svg "http://www.w3.org/2000/svg">
	<!ENTITY st0 "fill:url(#SVGID_1_);">
]>
<svg id="Calque_é" xmlns:i="&ns_ai;" xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink" xml:space="preserve">
<style type="text/css"><![CDATA[ .st1{clip-path:url(#SVGID_2_);} @font-face{src:url("data:;base64,\\
T1RUTw==")} ]]></style>
<metadata><?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?></metadata>
<switch>
	<foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1">
		<i:pgfRef xlink:href="#adobe_illustrator_pgf"></i:pgfRef>
	</foreignObject>
	<g i:extraneous="self"><rect style="&st0;"/></g>
</switch>
<i:pgf id="adobe_illustrator_pgf"><![CDATA[eJzs]]></i:pgf>
</svg>`,
    'latin1',
  ),
  Figma: svg(
    `<g clip-path="url(#clip0_1_2)" style="mix-blend-mode:multiply"><rect fill="url(#pattern0)"/></g><defs>
<pattern id="pattern0"><use xlink:href="#image0" transform="scale(0.5)"/></pattern>
<image id="image0" xlink:href="data:image/png;base64,${PIXEL}"/></defs>`,
  ),
}

test.each(Object.entries(SAVED_BY))('a logo from %s passes', (_, content) => {
  expect(problemsOf(content)).toBe('')
})

test('a bitmap is judged by its content', () => {
  expect(problemsOf(Buffer.from(PIXEL, 'base64'), 'favicon.ico')).toBe('')
  expect(problemsOf('<html><script></script>', 'favicon.ico')).toContain('It is no PNG')
})

test.each([
  { logo: './bad.svg' },
  { loginLogo: './bad.svg' },
  { favicon: './bad.svg' },
  { corporations: { rental: { loginLogo: './bad.svg' } } },
])('%j is checked', async (options) => {
  await expect(loadBrand(brandFolder(options, { 'bad.svg': SCRIPTED }))).rejects.toThrow(
    '"./bad.svg": It holds a script',
  )
})

test.each(['html', 'xhtml', 'xml', 'svgz'])('a logo cannot be .%s', async (type) => {
  await expect(loadBrand(brandFolder({ logo: `./a.${type}` }, { [`a.${type}`]: svg() }))).rejects.toThrow(
    'Give the path of an SVG',
  )
})

test.each([
  ['a style sheet', `import './slot.css'; export const Slot = () => null`],
  ['a component', `import text from './bad.svg?raw'; export const Slot = () => text`],
])('an SVG that %s imports fails the build', { timeout: 120_000 }, async (_, code) => {
  const folder = brandFolder(
    { slots: { header: './slot.tsx#Slot' }, omit: ['/network', '/wifi', '/service', '/system', '/advanced'] },
    { 'slot.tsx': code, 'slot.css': 'p{background:url(./bad.svg)}', 'bad.svg': SCRIPTED },
  )
  await expect(buildBrand(folder, { out: join(folder, 'www') })).rejects.toThrow('bad.svg": It holds a script')
})
