import { expect, test } from 'vitest'
import { pagePolicy } from './content-security-policy'

test("the page's policy admits only the hosts that the brand names", () => {
  expect(pagePolicy({ menuUrl: '/menu.json', wire: { url: 'api' } })).toBe("default-src 'self'")
  expect(pagePolicy({ menuUrl: '//menus.test/a.json', wire: { url: 'http://router.test:8080/api' } })).toBe(
    "default-src 'self'; connect-src 'self' menus.test http://router.test:8080",
  )
})
