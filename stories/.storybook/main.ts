import { resolve } from 'node:path'
import type { StorybookConfig } from '@storybook/react-vite'
import { normalizePath } from 'vite'

const KIT = normalizePath(resolve(import.meta.dirname, '../../packages/console-kit/src'))
const VIEWS = 'acl-table,light-chart,signal-bars,status-cards,traffic-chart,upgrade-panel,wifi-form'

const config: StorybookConfig = {
  stories: ['../*.stories.tsx'],
  addons: ['@storybook/addon-docs'],
  framework: {
    name: '@storybook/react-vite',
    options: { builder: { viteConfigPath: 'stories/.storybook/vite.config.ts' } },
  },
  // The default reader follows neither mapped types nor props that are written as methods.
  typescript: {
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: [`${KIT}/{ui,forms}/**/*.tsx`, `${KIT}/features/*/{${VIEWS}}.tsx`],
      exclude: [`${KIT}/**/*.test.tsx`],
      compilerOptions: { strict: true, types: [] },
      // Keeps `@example` out of the description, where it would be drawn as HTML.
      shouldIncludePropTagMap: true,
      shouldRemoveUndefinedFromOptional: true,
      shouldExtractLiteralValuesFromEnum: true,
    },
  },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
}

export default config
