import { type CommandLine, launch, type Outcome, outputOf, type Started } from './process'

/** A test host: network, mounts and processes of its own, and no link until `link` gives it one. */
export interface Host {
  /** The path of its network namespace. */
  readonly network: string
  /** Starts a daemon, which ends with the host. */
  start(...commandLine: CommandLine): Started
  /** Runs a program to its end, however that turns out. */
  run(...commandLine: CommandLine): Promise<Outcome>
  /** Runs a shell script that has to succeed, and gives its output. */
  sh(script: string): Promise<string>
  /** Only `/etc`, `/run` and `/var` are the host's own. */
  write(path: string, text: string, mode?: string): Promise<void>
  stop(): Promise<void>
}

const NAMESPACES = ['--net', '--mount', '--uts', '--ipc', '--pid', '--fork', '--mount-proc', '--kill-child']

// Root on a test host must not restart the machine, set its clock or load a module.
const POWERLESS = ['setpriv', '--bounding-set=-sys_boot,-sys_time,-sys_module', '--inh-caps=-all']

// An empty /run also hides the sockets of the machine's init and bus.
// `cat` is process 1. Its input closes even if the tests are killed, and the kernel then ends all the others.
const BOOT = `
mount -t tmpfs lab /run
mkdir /run/etc
for name in alternatives ld.so.cache protocols services; do
  if [ -e /etc/$name ]; then cp -a /etc/$name /run/etc; fi
done
mount --bind /run/etc /etc
mount -t tmpfs lab /var
mount -t tmpfs lab /dev/shm
mount -t sysfs lab /sys
ln -s /run /var/run
printf '%s\\n' root:x:0:0::/run:/bin/sh nobody:x:65534:65534::/run:/bin/false >/etc/passwd
echo root:x:0: >/etc/group
echo 'hosts: files dns' >/etc/nsswitch.conf
echo 'nameserver 127.0.0.1' >/etc/resolv.conf
ip link set lo up
if [ -d /proc/sys/net/ipv6 ]; then echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad; fi
echo booted
exec cat`

export async function bootHost(): Promise<Host> {
  const init = launch(['unshare', ...NAMESPACES, 'sh', '-ec', BOOT])
  // Before this, the paths below could still lead to the machine's own namespaces.
  await init.printed('booted')
  const spaces = `/proc/${init.child.pid}/ns`
  const enter = ['net', 'uts', 'ipc'].map((name) => `--${name}=${spaces}/${name}`)
  enter.push(`--mount=${spaces}/mnt`, `--pid=${spaces}/pid_for_children`)

  function start(...commandLine: CommandLine) {
    // Its process number may be another's by now.
    if (init.child.stdin.writableEnded || init.child.exitCode !== null || init.child.signalCode)
      throw new Error('The host has stopped.')
    return launch(['nsenter', ...enter, ...POWERLESS, ...commandLine])
  }

  function feed(input: string, ...commandLine: CommandLine) {
    const started = start(...commandLine)
    started.child.stdin.end(input)
    return started
  }

  return {
    network: `${spaces}/net`,
    start,
    run: (...commandLine) => feed('', ...commandLine).ended,
    sh: (script) => outputOf(feed('', 'sh', '-ec', script)),
    async write(path, text, mode = '644') {
      await outputOf(feed(text, 'sh', '-ec', 'install -D -m $2 /dev/null "$1"; cat >"$1"', 'sh', path, mode))
    },
    async stop() {
      init.child.stdin.end()
      await init.ended
    },
  }
}
