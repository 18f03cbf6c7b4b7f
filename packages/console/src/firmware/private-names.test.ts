import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { walk } from 'oxc-walker'
import type { ESTree } from 'vite'
import { expect, test } from 'vitest'
import { KIT_SOURCE } from '../paths'
import { filesBelow, parseFile } from './catalogue'
import { PRIVATE_CODES, PRIVATE_NAMES } from './private-names'
import { wordsIn } from './shorten-names'
import { nameOf, parse } from './syntax'

const SHORTENED = [...PRIVATE_NAMES, ...PRIVATE_CODES]

test('no private name is a word of the wire, or of a stored record', () => {
  const read = (file: string) => readFileSync(file, 'utf8')
  const pages = filesBelow(join(KIT_SOURCE, '../../../docs/wire')).map(read)
  const records = ['device/long-operation.ts', 'backends/openwrt/change-note.ts'].map((file) =>
    read(join(KIT_SOURCE, file)),
  )
  const words = [
    ...pages.flatMap((page) => page.match(/`[^`\n]+`/g) ?? []),
    ...records.flatMap((source) => source.match(/(?<=readonly )\w+/g) ?? []),
  ].flatMap(wordsIn)
  expect(SHORTENED.filter((name) => words.includes(name))).toEqual([])
})

// The simulated routers use these among their own functions only.
const SIMULATORS_OWN = ['operations', 'outcome', 'refused', 'uptimeSeconds']

test('no private name is a key or a value that a simulated router could send', () => {
  const files = ['webapi', 'openwrt']
    .flatMap((backend) => filesBelow(join(KIT_SOURCE, '../../simulator/src', backend)))
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
  const words = new Set<string | undefined>()
  for (const file of files)
    walk(parseFile(file), {
      enter(node) {
        if (node.type === 'ObjectExpression')
          for (const entry of node.properties) words.add('key' in entry ? nameOf(entry.key) : '')
        if (node.type === 'Literal') words.add(nameOf(node))
      },
    })
  expect(words).toContain('ubus_rpc_session')
  expect(SHORTENED.filter((name) => words.has(name) && !SIMULATORS_OWN.includes(name))).toEqual([])
})

test("no private name is in the type of an OpenWrt router's reply", () => {
  const declared = new Map<string, ESTree.Node[]>()
  const replies = new Set<ESTree.Node>()
  for (const file of filesBelow(KIT_SOURCE).filter((file) =>
    /openwrt.*(?<!\.test)\.ts$/.test(file.slice(KIT_SOURCE.length)),
  ))
    walk(parseFile(file), {
      enter(node) {
        if (node.type === 'TSInterfaceDeclaration' || node.type === 'TSTypeAliasDeclaration')
          declared.set(node.id.name, [...(declared.get(node.id.name) ?? []), node])
        if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression' || !node.typeArguments) return
        if (/^(read|readIfThere|send|unwrap)$/.test(`${nameOf(node.callee.property)}`)) replies.add(node.typeArguments)
      },
    })

  const keys = new Set<string | undefined>()
  for (const reply of replies)
    walk(reply, {
      enter(node) {
        if (node.type === 'TSPropertySignature') keys.add(nameOf(node.key))
        if (node.type === 'Identifier') for (const type of declared.get(node.name) ?? []) replies.add(type)
      },
    })
  expect(keys).toContain('revision')
  expect(SHORTENED.filter((name) => keys.has(name))).toEqual([])
})

// No image uses these properties of the browser.
const UNUSED_IN_BROWSER = [
  'CookieChangeEvent.changed CookieChangeEventInit.changed CSSCounterStyleRule.suffix GamepadButton.touched',
  'GeolocationCoordinates.heading GPUAdapter.limits GPUBindGroupEntry.resource GPUDevice.limits Performance.measure',
  'PluginArray.refresh PushSubscription.endpoint PushSubscriptionJSON.endpoint RTCDTMFToneChangeEvent.tone',
  'RTCDTMFToneChangeEventInit.tone RTCRtpReceiver.transport RTCRtpSender.transport RTCSctpTransport.transport',
  'SecurityPolicyViolationEvent.sample SecurityPolicyViolationEventInit.sample SubtleCrypto.verify',
  'ViewTimeline.subject ViewTimelineOptions.subject WebGLRenderingContextBase.hint Window.toolbar',
].flatMap((line) => line.split(' '))

test('no private name is one by which an image calls on the browser', () => {
  const file = createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts')
  const shared = parse(readFileSync(file, 'utf8'), file)
    .body.filter((node) => node.type === 'TSInterfaceDeclaration')
    .flatMap(({ id, body }) =>
      body.body
        .map((member) => ('key' in member ? `${nameOf(member.key)}` : ''))
        .flatMap((name) => (SHORTENED.includes(name) ? `${id.name}.${name}` : [])),
    )
  expect(new Set(shared)).toEqual(new Set(UNUSED_IN_BROWSER))
})
