import { KitProvider, type Strings } from '@router/console-kit'
import { de } from '@router/console-kit/locales/de'
import { fr } from '@router/console-kit/locales/fr'
import { zh } from '@router/console-kit/locales/zh'
import { createTheme, type Theme, tokens } from '@router/console-kit/theme'
import type { Preview } from '@storybook/react-vite'
import type { CSSProperties } from 'react'
import aurora from '../../themes/aurora/brand'
import basalt from '../../themes/basalt/brand'

const THEMES: Record<string, Theme> = { aurora: createTheme(aurora), basalt: createTheme(basalt) }
const LANGUAGES: Record<string, Strings> = { en: {}, de, fr, zh }

const PAGE: CSSProperties = {
  boxSizing: 'border-box',
  padding: 24,
  background: tokens.background,
  color: tokens.text,
  font: `14px ${tokens.font}`,
}

const toolbar = (title: string, items: string[]) => ({
  description: title,
  toolbar: { title, items, dynamicTitle: true },
})

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    backgrounds: { disable: true },
    options: { storySort: { order: ['Views', 'Screens', 'Blocks', 'UI parts'] } },
  },
  globalTypes: {
    brand: toolbar('Brand', Object.keys(THEMES)),
    language: toolbar('Language', Object.keys(LANGUAGES)),
    mode: toolbar('Mode', ['light', 'dark']),
  },
  initialGlobals: { brand: 'aurora', language: 'en', mode: 'light' },
  decorators: [
    (Story, { globals: { brand, language, mode }, viewMode }) => (
      <KitProvider locale={language} strings={LANGUAGES[language]} theme={THEMES[brand]} colorScheme={mode}>
        <div style={{ ...PAGE, minHeight: viewMode === 'story' ? '100vh' : undefined }}>
          <Story />
        </div>
      </KitProvider>
    ),
  ],
}

export default preview
