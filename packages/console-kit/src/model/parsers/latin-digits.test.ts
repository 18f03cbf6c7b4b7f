import { expect, test } from 'vitest'
import { parseIpv4 } from './ip'
import { cleanText } from './text'

test.each(['١٩٢.١٦٨.٠.٧', '۱۹۲٫۱۶۸٫۰٫۷'])('%s is an address', (typed) => expect(parseIpv4(typed)).toBe('192.168.0.7'))

test('a name keeps its digits', () => expect(cleanText('غرفة ٢')).toBe('غرفة ٢'))
