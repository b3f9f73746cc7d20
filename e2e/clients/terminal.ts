/** Runs a program in a terminal, and reads the screen as a person would see it. */
import { setTimeout as sleep } from 'node:timers/promises'
import { spawn } from '@lydell/node-pty'
import xterm from '@xterm/headless'

/** Wide enough that a message's lines do not wrap, and tall enough to hold a short session. */
const SIZE = { cols: 240, rows: 120 }
const TIMEOUT_MS = 150_000
const POLL_MS = 50

export function openTerminal(program: string, args: string[], cwd: string, env: Record<string, string>) {
  const emulator = new xterm.Terminal({ ...SIZE, allowProposedApi: true, logLevel: 'off' })
  const child = spawn(program, args, { ...SIZE, name: 'xterm-256color', cwd, env })
  const linesShown = new Set<string>()
  let screen = ''
  let changedAt = Date.now()
  let hasExited = false

  function readScreen() {
    const buffer = emulator.buffer.active
    const lines = Array.from({ length: buffer.length }, (_, row) =>
      (buffer.getLine(row)?.translateToString() ?? '').trim(),
    ).filter(Boolean)
    for (const line of lines) linesShown.add(line)
    if (lines.join('\n') !== screen) changedAt = Date.now()
    screen = lines.join('\n')
  }

  child.onData((data) => emulator.write(data))
  emulator.onWriteParsed(readScreen)
  // Programs ask the terminal what it can do, and wait for the answer.
  emulator.onData((answer) => child.write(answer))
  const exited = new Promise((resolve) => child.onExit(resolve)).then(() => (hasExited = true))

  return {
    screen: () => screen,
    /** Every line that was ever on the screen, once. It holds toasts that have gone again. */
    shown: () => [...linesShown].join('\n'),
    stillForMs: () => Date.now() - changedAt,
    hasExited: () => hasExited,
    press: (keys: string) => child.write(keys),
    waitFor: async (what: string, isDone: () => boolean) => {
      const deadline = Date.now() + TIMEOUT_MS
      while (!isDone()) {
        if (hasExited || Date.now() > deadline)
          throw new Error(`${hasExited ? 'Exited' : 'Timed out'} waiting for ${what}. The screen:\n${screen}`)
        await sleep(POLL_MS)
      }
    },
    async kill() {
      // The whole group, since most clients start through a launcher.
      if (!hasExited) process.kill(-child.pid, 'SIGKILL')
      await exited
    },
  }
}
