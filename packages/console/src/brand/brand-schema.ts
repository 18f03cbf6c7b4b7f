import { SECTION_GROUPS } from '@router/console-kit/manifests'
import { z } from 'zod'
import { unknown } from '../user-error'
import { apiPath } from './api-path-schema'
import { BACKENDS } from './backends'
import { FOOTER_FACTS } from './footer-facts'

/** An object that refuses a key it does not know, and suggests the nearest. */
const options = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => unknown('key', key, Object.keys(shape))).join(' ')
        : undefined,
  })

const text = z.string().min(1)
const byName = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value)
const color = z.string().regex(/^#([\da-f]{3}|[\da-f]{6})$/i, 'Write a colour as #rgb or #rrggbb.')
const image = z
  .string()
  .regex(/\.(svg|png|ico|jpe?g|gif|webp)$/i, 'Give the path of an SVG, PNG, ICO, JPEG, GIF or WebP image.')
const extensions = z.array(z.string().regex(/^\.\S+$/, 'Write an extension with its dot, such as ".bin".')).min(1)
const milliseconds = z.number().min(1000, 'Durations are in milliseconds, and at least 1000.')
const component = z.string("Name a component by its file, as './page.tsx#ExportName'.")
const host = z
  .string()
  .refine(
    (name) => (/^[\d.]+$/.test(name) ? z.ipv4() : z.hostname()).safeParse(name).success,
    'Write an IPv4 address or a host name, without http://.',
  )
const sections = Object.keys(SECTION_GROUPS)

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag)[0] === tag && /^[a-z]{2,3}(-|$)/.test(tag)
  } catch {
    return false
  }
}

const variant = { name: text, logo: image, loginLogo: image, authorizationLine: z.boolean() }

const override = options({
  name: text,
  method: z.enum(['GET', 'POST']),
  fields: byName(text),
  values: byName(byName(z.string())),
  data: text,
}).partial()

const title = z.union(
  [text, byName(text).refine((titles) => Object.keys(titles).length, "Give at least one: { en: 'Position' }.")],
  "Write 'Position', or by language: { en: 'Position' }.",
)

const section = options({
  id: z.string().regex(/^[a-z][a-z\d-]*$/, 'Write an id in small letters, digits and hyphens, without a slash.'),
  title: title.optional(),
  icon: z
    .string()
    .regex(
      new RegExp(`^(${sections.join('|')}|M[\\d\\s.,a-zA-Z-]+)$`),
      `Name one of ${sections.join(', ')}, or give the path data of an SVG drawing, as "M4 4h16".`,
    )
    .optional(),
  tabs: z.array(text).min(1),
})

const fields = byName(byName(z.enum(['hidden', 'locked'])))

const roles = z.record(
  z.string().regex(/^[\w.-]+$/),
  options({ screens: z.array(text), deny: z.array(text), fields }).partial(),
  { error: ({ code }) => (code === 'invalid_key' ? 'Name a role in letters, digits, dots and hyphens.' : undefined) },
)

const support = z.union(
  [z.url({ protocol: /^https?$/ }), z.string().regex(/^\+?(?:[ ()./-]*\d){3,}$/)],
  'Give a web address with https://, or a phone number.',
)

const page = options({
  route: z
    .string()
    .regex(
      new RegExp(`^/(${sections.join('|')})/[\\w.-]+$`),
      `Write a route as /section/name. The sections are: ${sections.join(', ')}.`,
    ),
  title,
  component,
  flag: text.optional(),
})

const messageId = z.string().regex(/^\w+\.\w+$/, "Name a message as 'namespace.key'.")
const rights = byName(z.union([z.array(text), byName(z.array(text))]))

const tab = options({
  route: z.string().regex(/^(\/[\w.-]+)+$/, 'Write a route as /section/name.'),
  section: z.enum(sections),
  order: z.number(),
  flag: z.string().regex(/^\w+\.\S+$/, "Write a flag with its group in the menu file, as 'tool.gps'."),
  title: messageId,
  component,
  props: byName(z.string()),
  needs: z.array(text),
  only: z.enum(BACKENDS),
  alsoWith: text,
  search: options({ words: text, message: messageId }).partial(),
})
  .partial()
  .required({ route: true, section: true, title: true, component: true })

// The name goes into a command line, and the file into an ACL, where a pattern would grant more.
const routerPackage = options({
  name: z.string().regex(/^[a-z\d][\w.+-]*$/i, 'Write the name of one OpenWrt package, such as "sqm-scripts".'),
  file: z.string().regex(/^(\/[\w.+@-]+)+$/, 'Write the whole path of one file that the package installs.'),
  extra: z.boolean().optional(),
})

// The path goes into shell scripts.
const routerFile = options({
  path: z.string().regex(/^(\/[\w+@-][\w.+@-]*)+$/, 'Write the whole path on the router, as /usr/libexec/acme-gps.'),
  source: text,
  isService: z.boolean().optional(),
})

const card = options({
  id: text,
  component,
  props: byName(z.string()),
  wide: z.boolean(),
  first: z.boolean(),
  lazy: z.boolean(),
})
  .partial()
  .required({ id: true, component: true })

export const featureSchema = options({
  id: text,
  requires: z.array(text),
  completes: text,
  tabs: z.array(tab),
  cards: z.array(card),
  backends: options({ webapi: text, openwrt: text }).partial(),
  drivers: text,
  ownBackend: text,
  paths: z.array(apiPath),
  simulator: text,
  checks: text,
  packages: z.array(routerPackage),
  routerFiles: z.array(routerFile),
  rpcd: options({
    uci: z.array(text),
    read: rights,
    write: rights,
    byResource: byName(options({ uci: z.array(text), write: rights }).partial()),
    onlyReads: z.array(text),
  }).partial(),
})
  .partial()
  .required({ id: true })

/** A union would hide what is wrong inside a manifest. */
const feature = z.unknown().superRefine((given, context) => {
  if (typeof given !== 'string') for (const message of issuesOf(featureSchema, given)) context.addIssue(message)
})

/** What a schema refuses, each with its key. */
export function issuesOf(schema: z.ZodType, value: unknown): string[] {
  const { error } = schema.safeParse(value, {
    error: ({ input }) => (input === undefined ? 'This is required.' : undefined),
  })
  return (error?.issues ?? []).map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message))
}

export const brandSchema = options({
  ...variant,
  favicon: image,
  colors: options({ accent: color, onAccent: color, header: color, onHeader: color, background: color })
    .partial()
    .required({ accent: true }),
  radius: z.number().min(0).max(32),
  // The simulator names the choices. The kit's build loads this file before that package is built.
  simulatorConfiguration: text,
  density: z.enum(['comfortable', 'compact', 'airy']),
  menu: z.enum(['tree', 'flat']),
  font: z.string().regex(/^[^;{}<>]+$/, 'Give font families as in CSS, or the path of a .woff2 file.'),
  sections: z.array(section).min(1),
  home: z.array(text).min(1),
  roles: roles.refine((given) => Object.keys(given).length, 'Name at least one role, or leave roles out.'),
  fields,
  firstLogin: options({ changePassword: z.array(text).min(1) }),
  factoryPasswords: z.array(text),
  support,
  footer: z.array(z.enum(FOOTER_FACTS)),
  menuUrl: text,
  corporations: byName(options(variant).partial()),
  languages: z.array(z.string().refine(isLanguageTag, 'Write a language as a tag such as "es" or "pt-BR".')).min(1),
  translations: byName(text),
  strings: byName(
    byName(z.record(z.string(), z.string(), "Write language, namespace and key: { en: { screens: { home: '…' } } }.")),
  ),
  omit: z.array(text),
  flags: byName(text),
  packs: z.array(text),
  features: z.array(feature),
  pages: z.array(page),
  slots: options({ header: component, footer: component, login: component }).partial(),
  durationsMs: options({
    reboot: milliseconds,
    reset: milliseconds,
    restore: milliseconds,
    lan: milliseconds,
    upgrade: milliseconds,
  }).partial(),
  fileTypes: options({ firmware: extensions, backup: extensions }).partial(),
  suggestedDomains: z.array(host),
  carriers: z.array(
    options({
      country: z.string().regex(/^[A-Z]{2}$/, 'Write a country as two capitals.'),
      name: text,
      apn: z.string(),
    }),
  ),
  factoryAddress: host,
  wording: z.enum(['standard', 'plain']),
  chart: z.enum(['light', 'frappe']),
  budgetBytes: z.int().positive(),
  backend: z.enum(BACKENDS),
  wire: options({
    url: z.string(),
    script: z.string().regex(/^[^/?]+$/, "Give the script's name alone, and its folder as url."),
    encoding: z.enum(['json', 'form']),
    operations: byName(override),
  }).partial(),
  simulator: text,
})
  .partial()
  .required({ name: true, logo: true, colors: true })
