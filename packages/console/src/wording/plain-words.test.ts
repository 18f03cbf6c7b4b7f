import { readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { walk } from 'oxc-walker'
import { expect, test, vi } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { loadBrand } from '../brand/load-brand'
import { parametersOf, syntaxProblems } from '../brand/message-syntax'
import { loadTranslations } from '../brand/translations'
import { writeTemplate } from '../cli/translate'
import { filesBelow, STOCK_LANGUAGES, stockCatalogue } from '../firmware/catalogue'
import { parse } from '../firmware/syntax'
import { KIT_SOURCE } from '../paths'
import { withPlainLabels } from './plain-labels'
import { plainCatalogue, wordedCatalogue } from './plain-words'

// "5G" alone is the mobile network's own name, and stays.
const ABBREVIATIONS = /\b(WAN|SSIDs?|QoS|ACLs?)\b|(2[.,]4|5[.,]8|\})G\b|5G (WiFi|WLAN)|3G\/4G/
const JARGON = {
  en: /terminal|cellular|certification|flow statistics|dataflow|time to restart|4G first|access control|^reset$|factory reset|signal mode|\boperated?\b|operation (succeeded|failed)|site survey|^idle$|service application/i,
  de: /terminal|endgerät|captive portal|4G bevorzugen|zugriffskontrolle|^zurücksetzen$|werkseinstellungen (zurück|wieder)|vorgang (erfolgreich|fehlgeschlagen)|WLAN-Umgebung/i,
  fr: /termina(l|ux)|cellulaire|portail captif|statistiques de trafic|4G prioritaire|contrôle d’accès|^réinitialiser$|réinitialisation|opération réussie|échec de l’opération|analyse WiFi/i,
  zh: /终端|蜂窝|WiFi 认证|流量统计|4G 优先|访问控制|恢复出厂|信号调节|操作(成功|失败)|无线扫描|服务应用/,
}
/** Search words are never shown, and owners still type "reset". */
const NEVER_SHOWN = ['search.backup']

/** An owner finds this socket by the name on the router's case. */
const SOCKET = /WAN port|WAN-Anschluss|port WAN|WAN 口/g

const jargonIn = (text, language) => (ABBREVIATIONS.exec(text.replace(SOCKET, '')) ?? JARGON[language].exec(text))?.[0]
const fileOf = (language) => `packages/console/src/wording/${language}.ts`

test.each(STOCK_LANGUAGES)('no message in plain %s has jargon', (language) => {
  const left = [...wordedCatalogue(language, 'plain')].flatMap(([id, text]) => {
    const word = !NEVER_SHOWN.includes(id) && jargonIn(text, language)
    const [namespace, key] = id.split('.')
    return word ? `In ${fileOf(language)}, add ${namespace}: { ${key}: '…' } to say without "${word}": ${text}` : []
  })
  expect(left).toEqual([])
})

test.each(STOCK_LANGUAGES)('each plain %s text replaces a message, and has its parameters', (language) => {
  const stock = stockCatalogue(language)
  const problems = [...plainCatalogue(language)].flatMap(([id, text]) => {
    const original = stock.get(id)
    const at = `${fileOf(language)}, ${id}:`
    if (original === undefined || original === text) return `${at} it replaces nothing, so remove it.`
    if (`${parametersOf(text).sort()}` !== `${parametersOf(original).sort()}`)
      return `${at} give it the parameters of: ${original}`
    return syntaxProblems(text, language, original).map((problem) => `${at} ${problem}`)
  })
  expect(problems).toEqual([])
})

test('no component of a plain build spells jargon out', () => {
  const left = []
  for (const file of filesBelow(join(KIT_SOURCE, 'features')).filter((name) => /(?<!\.test)\.tsx$/.test(name))) {
    const code = readFileSync(file, 'utf8')
    if (!ABBREVIATIONS.test(code)) continue
    walk(parse(withPlainLabels(code, file).toString(), file), {
      enter({ type, value }) {
        const text = type === 'TemplateElement' ? value.cooked : value
        if (typeof text === 'string' && ABBREVIATIONS.test(text))
          left.push(`${relative(KIT_SOURCE, file)}: make "${text}" a message, or add it to wording/plain-labels.ts.`)
      },
    })
  }
  expect(left).toEqual([])
})

test("plain words lie below a brand's own strings, and are what a translator gets", async () => {
  const folder = brandFolder({ wording: 'plain', strings: { de: { screens: { wan: 'Glasfaser' } } } })
  const brand = await loadBrand(folder)
  const textsOf = (wording, id) =>
    [...loadTranslations({ ...brand, wording }).catalogues.values()].map((texts) => texts.get(id))
  expect(textsOf('plain', 'screens.wan')).toEqual(['Cable internet', 'Glasfaser', 'Internet par câble', '有线宽带'])
  expect(textsOf(undefined, 'screens.wan')).toEqual(['WAN', 'Glasfaser', 'WAN', 'WAN'])

  vi.spyOn(console, 'log').mockImplementation(() => {})
  await writeTemplate('es', folder)
  const { screens } = JSON.parse(readFileSync(join(folder, 'es.json'), 'utf8'))
  expect(screens.terminals).toEqual({ english: 'Devices', text: '' })
})
