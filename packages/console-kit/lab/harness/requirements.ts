import { readFileSync } from 'node:fs'
import { bootHost, type Host } from './host'
import { link } from './link'
import { launch } from './process'

const refusal = (reason: string) => new Error(`The lab cannot run: ${reason}\nSee docs/lab.md.`)

async function missingPrograms(): Promise<string[]> {
  const missing: string[] = []
  for (const line of readFileSync(new URL('../packages.txt', import.meta.url), 'utf8').split('\n')) {
    const [name, ...programs] = line.replace(/#.*/, '').trim().split(/\s+/)
    for (const program of programs)
      if ((await launch(['sh', '-c', `command -v ${program}`]).ended).code) missing.push(`${program} (package ${name})`)
  }
  return missing
}

/** Runs before the tests, so that a machine that cannot run them fails once, and says why. */
export async function setup(): Promise<void> {
  if (process.platform !== 'linux') throw refusal('it needs the namespaces of Linux.')
  const missing = await missingPrograms()
  if (missing.length) throw refusal(`this machine lacks ${missing.join(', ')}.`)
  const hosts: Host[] = []
  try {
    while (hosts.length < 2) hosts.push(await bootHost())
    const [near, far] = hosts as [Host, Host]
    await link({ host: near, name: 'eth0' }, { host: far, name: 'eth0' })
  } catch (error) {
    throw refusal(`it needs root, with the right to make namespaces and veth links.\n${error}`)
  } finally {
    await Promise.all(hosts.map((host) => host.stop()))
  }
}
