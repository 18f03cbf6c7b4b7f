import { expect, type Locator, type Page } from '@playwright/test'

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true }).last()

export const field = (page: Page, label: string): Locator => page.getByLabel(label, { exact: true })

export const heading = (page: Page): Locator => page.getByRole('heading', { level: 1 })

export const mainMenu = (page: Page): Locator => page.getByRole('navigation', { name: 'Menu', exact: true })

/** Goes to a route as the address bar does, without loading the page again. */
export const visit = (page: Page, route: string): Promise<void> =>
  page.evaluate((hash) => location.assign(hash), `#${route}`)

/** Visits a tab, and waits until it has replaced the last one. */
export async function openTab(page: Page, route: string): Promise<void> {
  await visit(page, route)
  await expect(page.locator(`nav [aria-current][href="#${route}"]`).first()).toBeAttached()
}

/** Visits Home or a tab, and waits until its cards have finished reading. */
export async function loadScreen(page: Page, route: string): Promise<void> {
  const main = page.getByRole('main')
  await visit(page, route)
  await expect(page.locator(`nav [aria-current][href="#${route}"]`).first()).toBeAttached()
  await expect(main.locator('section').first(), route).toBeVisible()
  await expect(main.locator('[aria-busy=true]'), route).toHaveCount(0)
}

/** Opens one of the header's dropdowns and presses a button in it. */
export async function choose(page: Page, dropdown: 'System' | 'User', name: string): Promise<void> {
  await button(page.getByRole('banner'), dropdown).click()
  await button(page.getByRole('banner'), name).click()
}

export const storedText = (page: Page): Promise<string> =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie, location.href]))

/** Opens the rows of a narrow table, which hold their buttons. A wide one has none to open. */
export async function openRows(page: Page): Promise<void> {
  await expect(page.locator('td').first()).toBeVisible()
  const closed = page.locator('td [aria-expanded=false]:visible')
  while (await closed.count()) await closed.first().click()
}
