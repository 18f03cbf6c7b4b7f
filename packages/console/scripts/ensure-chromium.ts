import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { findChromium, findLightChromium } from './chromium'

if (!findChromium()) {
  const useApt = process.getuid?.() === 0 && existsSync('/etc/debian_version')
  const command = useApt ? 'apt-get update -qq && apt-get install -y -qq chromium' : 'npx playwright install chromium'
  console.log(`Found no Chromium or Chrome in CHROMIUM_PATH or on the PATH. Installing one: ${command}`)
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
}
console.log(`Browser tests use ${findLightChromium()}`)
