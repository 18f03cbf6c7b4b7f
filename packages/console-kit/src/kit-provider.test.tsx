import { render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { ActionButton } from './forms/action-button'
import { KitProvider } from './kit-provider'
import { createTheme } from './theme/create-theme'

const violet = createTheme({ colors: { accent: '#6d28d9' } })

test.each([
  ['a scheme takes the outer theme', { theme: violet }, { colorScheme: 'dark' }, violet.dark],
  ['a theme takes the outer scheme', { colorScheme: 'dark' }, { theme: violet }, violet.dark],
  ['system follows the browser', { theme: violet }, { colorScheme: 'system' }, violet.dark],
  ['a light island', { theme: violet, colorScheme: 'dark' }, { colorScheme: 'light' }, violet.light],
])('%s', (_, outer, inner, { surface, accent, accentSoft }) => {
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: true }))
  render(
    <KitProvider {...outer}>
      <KitProvider {...inner}>inside</KitProvider>
    </KitProvider>,
  )
  const { style } = screen.getByText('inside')
  expect(['surface', 'accent', 'accent-soft'].map((name) => style.getPropertyValue(`--rc-${name}`))).toEqual([
    surface,
    accent,
    accentSoft,
  ])
})

test.each(['light', 'dark'])(
  "%s without a theme leaves the page's variables alone, and needs no matchMedia",
  (scheme) => {
    vi.stubGlobal('matchMedia', undefined)
    render(<KitProvider colorScheme={scheme}>inside</KitProvider>)
    expect(screen.getByText('inside').style.colorScheme).toBe(scheme)
    expect(screen.getByText('inside').getAttribute('style')).not.toContain('--rc')
  },
)

test('a host key that is undefined keeps the outer value', () => {
  render(
    <KitProvider host={{ readOnly: true }}>
      <KitProvider host={{ readOnly: undefined }}>
        <ActionButton run={() => {}}>Format</ActionButton>
      </KitProvider>
    </KitProvider>,
  )
  expect(screen.getByRole('button').disabled).toBe(true)
})
