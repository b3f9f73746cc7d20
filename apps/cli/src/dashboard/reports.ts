/** Runs each report on the thread that its route names, and ends the threads that no page is using. */
import type { Answerer, Question, Reply } from '@tidemark/server/answer'
import type { Thread } from '@tidemark/server/routes/report-route'
import type { Tinypool } from 'tinypool'
import { BUILT } from '../built.ts'
import type { Setup } from '../setup.ts'
import { answerHere, closeConnection } from './answer-here.ts'
import type { Task } from './report-thread.ts'

/** A page that is in view asks again every minute. */
const IDLE_MS = 75_000
/** Aborting a report ends its thread and loses the session that it has loaded, so a quick one may finish. */
const ABORT_AFTER_MS = 2000

export type Reports = {
  answer: Answerer
  /** Later questions are answered with these settings. */
  reconfigure(setup: Setup): void
  stop(): Promise<unknown>
}

type Pool = { tinypool: Tinypool; waitingCount: number; idleTimer: NodeJS.Timeout }

/** tinypool's threads lack this method, which Node calls if one fails while the pool waits for it to end. */
async function endThreads(tinypool: Tinypool, how: 'destroy' | 'recycleWorkers'): Promise<void> {
  for (const thread of tinypool.threads) Object.assign(thread, { removeListener() {} })
  await Promise.allSettled([tinypool[how]()])
}

export async function startReports(firstSetup: Setup): Promise<Reports> {
  // The bundle is CommonJS, and Node 22 before 22.12 cannot require a module.
  const { Tinypool } = await import('tinypool')
  const pools = new Map<Thread, Pool>()
  let setup = firstSetup

  const end = async (thread: Thread): Promise<void> => {
    const pool = pools.get(thread)
    pools.delete(thread)
    clearTimeout(pool?.idleTimer)
    if (pool) await endThreads(pool.tinypool, 'destroy')
  }

  const endIfIdle = (thread: Thread): void => {
    const pool = pools.get(thread)
    if (pool?.waitingCount !== 0) return
    // The first page asks for statistics at once, so a new thread, which holds little, is kept ready for them.
    void (thread === 'statistics' ? endThreads(pool.tinypool, 'recycleWorkers') : end(thread))
  }

  const start = (thread: Thread): Pool => {
    const tinypool = new Tinypool({
      filename: BUILT.reportThread,
      // Below its minimum, tinypool replaces a thread that has died. With none, waiting tasks would never run.
      minThreads: 1,
      maxThreads: 1,
    })
    // A thread could not start. The next question tries again.
    tinypool.on('error', () => void end(thread))
    const pool = { tinypool, waitingCount: 0, idleTimer: setTimeout(endIfIdle, IDLE_MS, thread).unref() }
    pools.set(thread, pool)
    return pool
  }

  const answerInPool = async (question: Question, withdrawn: AbortSignal): Promise<Reply> => {
    const pool = pools.get(question.thread) ?? start(question.thread)
    const task: Task = { setup, question, isWithdrawn: new Uint8Array(new SharedArrayBuffer(1)) }
    const abort = new AbortController()
    withdrawn.addEventListener('abort', () => {
      Atomics.store(task.isWithdrawn, 0, 1)
      setTimeout(() => abort.abort(), ABORT_AFTER_MS).unref()
    })
    pool.waitingCount += 1
    try {
      return await pool.tinypool.run(task, { signal: abort.signal })
    } catch (error) {
      return { statusCode: 500, message: `The report stopped (${(error as Error).message}). Try again.` }
    } finally {
      pool.waitingCount -= 1
      pool.idleTimer.refresh()
    }
  }

  start('statistics')
  return {
    answer: (question, withdrawn) =>
      question.thread === 'server' ? answerHere(setup, question) : answerInPool(question, withdrawn),
    reconfigure(newSetup) {
      setup = newSetup
      closeConnection()
      for (const thread of pools.keys()) endIfIdle(thread)
    },
    stop() {
      closeConnection()
      return Promise.all(Array.from(pools.keys(), end))
    },
  }
}
