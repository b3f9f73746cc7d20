/** Starts a process for each queue of reports when it is asked for, and ends it when nobody is looking. */
import { type ChildProcess, fork, type StdioOptions } from 'node:child_process'
import { once } from 'node:events'
import type { Answerer, Question, Reply } from '@tidemark/server/answer'
import { BUILT } from './built.ts'
import type { Errand } from './report-process.ts'
import type { Setup } from './setup.ts'

/** A page that is in view asks again every minute. Only a process, and no thread, gives all its memory back when it ends. */
const IDLE_MS = 75_000
/** A quarter of Node 24's default. */
const SEMI_SPACE_MB = 16
const NOT_WANTED: Reply = { statusCode: 503, message: 'The question was withdrawn.' }

export type ReportProcesses = {
  answer: Answerer
  /** Later questions are answered with these settings. */
  reconfigure(setup: Setup): void
  stop(): Promise<unknown>
}

function start(): ChildProcess {
  const execArgv = [...process.execArgv, `--max-semi-space-size=${SEMI_SPACE_MB}`]
  const stdio: StdioOptions = ['ignore', 'ignore', 'inherit', 'ipc']
  return fork(BUILT.reportProcess, [], { execArgv, stdio, serialization: 'advanced' })
}

function send(child: ChildProcess, errand: Errand): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const onExit = (): void => reject(new Error('The report stopped, perhaps out of memory. Try again.'))
    child.once('exit', onExit).once('message', (reply: Reply) => {
      child.off('exit', onExit)
      resolve(reply)
    })
    child.send(errand, (error) => error && reject(error))
  })
}

class ReportProcess {
  #running: { child: ChildProcess; setup: Setup; ended: Promise<unknown> } | null = null
  #turn: Promise<unknown> = Promise.resolve()
  #idle: NodeJS.Timeout | undefined

  /** Questions queue here and not in the process, so that those that a page has left behind can be skipped. */
  ask(setup: Setup, question: Question, isWanted: () => boolean): Promise<Reply> {
    const reply = this.#turn.then(() => (isWanted() ? this.#run(setup, question) : NOT_WANTED))
    this.#turn = reply
    return reply
  }

  async stop(): Promise<void> {
    clearTimeout(this.#idle)
    const running = this.#running
    this.#running = null
    running?.child.kill('SIGKILL')
    await running?.ended
  }

  async #run(setup: Setup, question: Question): Promise<Reply> {
    clearTimeout(this.#idle)
    try {
      if (this.#running?.setup !== setup || !this.#running.child.connected) await this.stop()
      if (!this.#running) {
        const child = start()
        this.#running = { child, setup, ended: once(child, 'exit').catch(() => {}) }
      }
      const reply = await send(this.#running.child, { setup, question })
      this.#idle = setTimeout(() => void this.stop(), IDLE_MS).unref()
      return reply
    } catch (error) {
      // The next question starts another.
      await this.stop()
      return { statusCode: 500, message: (error as Error).message }
    }
  }
}

export function reportProcesses(first: Setup): ReportProcesses {
  const processes = new Map<Question['queue'], ReportProcess>()
  let setup = first
  let isStopped = false
  return {
    answer(question, isWanted) {
      const one = processes.get(question.queue) ?? new ReportProcess()
      processes.set(question.queue, one)
      return one.ask(setup, question, () => !isStopped && isWanted())
    },
    reconfigure(newSetup) {
      setup = newSetup
    },
    stop() {
      isStopped = true
      return Promise.all(Array.from(processes.values(), (one) => one.stop()))
    },
  }
}
