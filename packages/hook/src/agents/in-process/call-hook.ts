/** What pi's and OpenCode's plugins share. It runs inside the client, where a throw or a printed line does harm. */
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import type { HookAnswer, HookCall } from '../../agent.ts'

export type HookCommand = { node: string; args: string[]; dataDir: string }
/** The installer writes it at the top of the plugin's file. */
declare const TIDEMARK_HOOK: HookCommand

/** The hook's first line of input. */
export type PluginCall = Pick<HookCall, 'session' | 'event'>
/** A line of the hook's output. It may ask questions before it answers, and reads a line in reply to each. */
export type HookLine<Question> = { question: Question } | { answer: HookAnswer }
export type PluginReply<Reply> = { reply: Reply } | { error: string }

/** Far above what a call takes on a busy machine. After this the client goes on without an answer. */
const TIMEOUT_MS = 10_000

export const dataDirOfHook = (): string => TIDEMARK_HOOK.dataDir

/** The handler gives undefined where it throws or runs out of time. */
export function harmless<Args extends unknown[], Result>(
  handle: (...args: Args) => Result | Promise<Result>,
): (...args: Args) => Promise<Result | undefined> {
  return async (...args) => {
    let timer: NodeJS.Timeout | undefined
    try {
      const timeout = new Promise<undefined>(
        (resolve) => (timer = setTimeout(resolve, TIMEOUT_MS, undefined)),
      )
      return await Promise.race([handle(...args), timeout])
    } catch {
      return undefined
    } finally {
      clearTimeout(timer)
    }
  }
}

/** Null where the hook fails. It logs its own faults, for `tidemark doctor`. */
export function callHook<Question, Reply>(
  call: PluginCall,
  replyTo?: (question: Question) => Promise<Reply>,
): Promise<HookAnswer | null> {
  return new Promise((resolve) => {
    const hook = spawn(TIDEMARK_HOOK.node, TIDEMARK_HOOK.args, {
      stdio: ['pipe', 'pipe', 'ignore'],
      timeout: TIMEOUT_MS,
      killSignal: 'SIGKILL',
      windowsHide: true,
    })
    const fail = (): void => resolve(null)
    const send = (line: PluginCall | PluginReply<Reply | undefined>): void =>
      void hook.stdin.write(`${JSON.stringify(line)}\n`)
    async function onLine(text: string): Promise<void> {
      const line = JSON.parse(text) as HookLine<Question>
      if ('answer' in line) resolve(line.answer)
      else send({ reply: await replyTo?.(line.question) })
    }
    hook.on('error', fail).on('close', fail).stdin.on('error', fail)
    createInterface(hook.stdout).on('line', (text) => {
      onLine(text).catch((error: unknown) => send({ error: String(error) }))
    })
    send(call)
  })
}
