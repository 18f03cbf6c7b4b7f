import { render } from '@testing-library/react'
import type { ReactNode } from 'react'
import { expect, test, vi } from 'vitest'
import { KitProvider, type KitProviderProps } from '../kit-provider'
import { element } from './element'

const MAC = '02:A4:00:00:00:10'

const within = (outer: KitProviderProps, inner: KitProviderProps, children: ReactNode) => (
  <KitProvider {...outer}>
    <KitProvider {...inner}>{children}</KitProvider>
  </KitProvider>
)

test.each<[KitProviderProps, KitProviderProps, string | undefined]>([
  [{}, {}, undefined],
  [{ locale: 'ar' }, {}, 'rtl'],
  [{ locale: 'he' }, { locale: 'en' }, 'ltr'],
  [{}, { locale: 'ar', dir: 'ltr' }, 'ltr'],
  [{ locale: 'en' }, { dir: 'rtl' }, 'rtl'],
])('%j around %j runs %s', (outer, inner, dir) => {
  const paragraph = render(within(outer, inner, element('p', null, MAC))).container.querySelector('p')
  expect(paragraph?.closest('[dir]')?.getAttribute('dir')).toBe(dir)
  expect(paragraph?.innerHTML).toBe(dir === 'rtl' ? `<span dir="rtl"><bdi dir="ltr">${MAC}</bdi></span>` : MAC)
})

test('neighbouring texts are one value, also where they were passed on as children', () => {
  const logged = vi.spyOn(console, 'error')
  const { container } = render(within({ locale: 'ar' }, {}, element('p', null, ['الإشارة ', -67, ' dBm'])))
  expect(container.querySelector('bdi')?.textContent).toBe('-67 dBm')
  expect(container.textContent).toBe('الإشارة -67 dBm')
  expect(logged).not.toHaveBeenCalled()
})

test('an option, which takes no markup, gets marks in its label and none in its value', () => {
  const list = element('select', null, element('option', { value: MAC }, MAC), element('option', null, MAC))
  const options = render(within({ locale: 'ar' }, {}, list)).container.querySelectorAll('option')
  expect([...options].map(({ value, textContent }) => [value, textContent])).toEqual([
    [MAC, `\u2066${MAC}\u2069`],
    [MAC, MAC],
  ])
})

test('a change of direction keeps what is typed', () => {
  const field = element('label', null, MAC, element('input', null))
  const { container, rerender } = render(within({ locale: 'en' }, {}, field))
  const input = container.querySelector('input')
  rerender(within({ locale: 'ar' }, {}, field))
  expect(container.querySelector('span + input')).toBe(input)
})
