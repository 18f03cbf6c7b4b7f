import { dirname, join } from 'node:path'
import type { Alias, InlineConfig } from 'vite'
import { rightToLeft } from '../brand/right-to-left'
import { sourceAliases } from '../import-source'
import { CONSOLE_SOURCE, KIT_SOURCE, packageRoot } from '../paths'
import { plainLabels } from '../wording/plain-labels'
import { brandChecks } from './brand-checks'
import { type BrandContext, brandModules } from './brand-modules'
import { brandOptions } from './brand-options'
import { compileMessages } from './compile-messages'
import { compileStyles } from './compile-styles'
import { guardImages } from './guard-images'
import { helpSubjects } from './help-modules'
import { answerImageContents } from './image-contents'
import { mendFrappe } from './mend-frappe'
import { withoutAbilities } from './without-abilities'
import { withoutGrades } from './without-grades'
import { withoutMirroring } from './without-mirroring'
import { withoutUnusedResources } from './without-unused-resources'

/** Matches the class names that the build gives out, so that they can be shortened once all are known. */
export const CLASS_NAME = /_vxclass[a-z\d]+_/g

/** The kit's declarations have no effects, which the bundler cannot see for itself. */
const PURE_FUNCTIONS = ['defineMessages', 'createContext', 'forwardRef']

const TOKEN_WITH_FALLBACK = /var\((--rc-[\w-]+),(?:[^()]*| ?light-dark\(var\([^()]*\)\))\)/g

export type Runtime = 'preact' | 'react'

function preactAliases(): Alias[] {
  const compat = packageRoot('@preact/compat')
  return [
    { find: /^react(-dom)?$/, replacement: join(compat, 'index.mjs') },
    { find: /^react(?:-dom)?\/(client|jsx-runtime|jsx-dev-runtime)$/, replacement: join(compat, '$1.mjs') },
  ]
}

/**
 * wouter takes this hook from a CommonJS stand-in for old Reacts, which would keep all of Preact's compatibility layer
 * in the image. `wouter-preact` has no such import, but refuses to install beside Preact 11.
 */
const storeShimAlias = (runtime: Runtime): Alias => ({
  find: /^use-sync-external-store\/shim(\/index\.js)?$/,
  replacement: runtime === 'preact' ? join(packageRoot('@preact/compat'), 'index.mjs') : 'react',
})

/** The build on React is a baseline, and must not pay for Preact too. */
const WITHOUT_PREACT: Alias = { find: /^preact$/, replacement: 'data:text/javascript,export const options = {}' }

const isMirrored = ({ brand }: BrandContext): boolean => rightToLeft(brand.languages).length > 0

const PLAIN_JSX = `import { createElement as __h, Fragment as __Fragment } from 'react'`
const ORDERED_JSX = `import { Fragment as __Fragment } from 'react'; import { element as __h } from ${JSON.stringify(join(KIT_SOURCE, 'i18n/page-element.ts'))}`

/** What building and developing a firmware share. */
export const firmwareConfig = (context: BrandContext, runtime: Runtime = 'preact'): InlineConfig => ({
  configFile: false,
  envDir: false,
  publicDir: false,
  root: dirname(CONSOLE_SOURCE),
  logLevel: 'warn',
  resolve: {
    alias: [
      ...(runtime === 'preact' ? preactAliases() : [WITHOUT_PREACT]),
      storeShimAlias(runtime),
      ...sourceAliases(),
    ],
    // The console sets Preact's options, so the compatibility layer must use the same copy.
    // The kit's source gets its store hook from the console, which depends on it.
    dedupe: ['preact', '@nanostores/react'],
  },
  // createElement calls compress better than the automatic runtime's.
  oxc: {
    jsx: { runtime: 'classic', pragma: '__h', pragmaFrag: '__Fragment', development: false },
    jsxInject: isMirrored(context) ? ORDERED_JSX : PLAIN_JSX,
  },
  css: {
    postcss: {
      plugins: [
        {
          // The theme defines every token, so the kit's fallbacks are dead weight here.
          postcssPlugin: 'drop-token-fallbacks',
          Declaration(declaration) {
            declaration.value = declaration.value.replace(TOKEN_WITH_FALLBACK, 'var($1)')
          },
        },
      ],
    },
  },
  build: {
    // A strict content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: { treeshake: { manualPureFunctions: PURE_FUNCTIONS }, checks: { pluginTimings: false } },
  },
  plugins: [
    brandModules(context),
    brandChecks(context),
    brandOptions(context),
    answerImageContents(context),
    withoutUnusedResources(context),
    helpSubjects(context),
    guardImages(),
    compileMessages(),
    plainLabels(context),
    withoutAbilities(context.brand),
    withoutGrades(),
    !isMirrored(context) && withoutMirroring(),
    mendFrappe(),
    compileStyles({ identifiers: ({ hash }) => `_vxclass${hash.replace(/_/g, '')}_` }),
  ],
})
