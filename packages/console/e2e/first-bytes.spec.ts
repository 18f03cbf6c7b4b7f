import { expect, test } from './fixtures'

// size-limit.json weighs exactly these files as the way to the login form and the dashboard.
test('the login form and a live dashboard need neither the lazy chunk nor another language', async ({ page, app }) => {
  const assets = new Set<string>()
  page.on('requestfinished', (request) => {
    const [, name, type] = /assets\/(\w+)-\w+(\.\w+)/.exec(request.url()) ?? []
    if (name) assets.add(name + type)
  })
  await page.route('**/pages-*.js', () => {})
  await app.open('/home')
  await app.advanceUntil(async () => /\d\sMbit\/s/.test(await page.getByRole('main').innerText()))
  expect([...assets].sort()).toEqual(['app.css', 'app.js', 'boot.js', 'en.txt', 'logo.svg'])
})

test('the entry chunk and the styles do not wait for the boot script', async ({ page, app }) => {
  await page.route('**/boot-*.js', () => {})
  const requests = [/app-\w+\.js/, /app-\w+\.css/].map((file) => page.waitForRequest(file))
  await page.goto(app.url, { waitUntil: 'commit' })
  expect((await Promise.all(requests)).map((request) => request.resourceType())).toEqual(['script', 'stylesheet'])
})
