/** Records every JSON answer of one build, and shows where another build's differ. See docs/benchmarks.md. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { gunzipSync, gzipSync } from 'node:zlib'
import { differences } from './answers/differences.ts'
import { chooseQuestions } from './answers/questions.ts'
import { type Answer, DEMO, type Question, startBuild } from './answers/running-build.ts'
import { asTyped, scratchFolder } from './support/index-home.ts'

const USAGE = `Usage: npm run bench -- answers record FOLDER [--home HOME]… [--build CHECKOUT] [--keep FOLDER]
       npm run bench -- answers compare FOLDER [--home NAME]… [--only REGEX] [--build CHECKOUT] [--keep FOLDER]`
const EXTENSION = '.json.gz'
const [SHOWN_PER_ROUTE, SHOWN_PER_ANSWER, SHOWN_CHARS] = [2, 3, 200]

type Recording = { home: string; answers: { question: Question; answer: Answer }[] }

const { values: flags, positionals } = parseArgs({
  options: {
    home: { type: 'string', multiple: true },
    only: { type: 'string', default: '' },
    build: { type: 'string', default: join(import.meta.dirname, '..') },
    keep: { type: 'string' },
  },
  allowPositionals: true,
})

const start = (home: string) =>
  startBuild(
    asTyped(flags.build),
    home,
    flags.keep ? join(asTyped(flags.keep), basename(home)) : scratchFolder(),
  )

const spell = (question: Question): string =>
  typeof question === 'string' ? question : `tidemark ${question.join(' ')}`
const routeOf = (question: Question): string =>
  spell(question)
    .replace(/\?.*| --.*/, '')
    .replace(/sessions\/[^/]+\/[^/]+/, 'sessions/:agent/:sessionId')
const excerpt = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, SHOWN_CHARS)

async function record(folder: string, home: string): Promise<void> {
  const build = await start(home)
  const recording: Recording = { home, answers: [] }
  // Only `serve` has a demo.
  for (const question of await chooseQuestions(build, home !== DEMO))
    recording.answers.push({ question, answer: await build.ask(question) })
  await build.stop()
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, basename(home) + EXTENSION), gzipSync(JSON.stringify(recording)))
  console.log(`${basename(home)}: recorded ${recording.answers.length} answers.`)
}

/** Asks the recorded questions again, and returns how many there were. */
async function compare(folder: string, name: string): Promise<number> {
  const recording: Recording = JSON.parse(String(gunzipSync(readFileSync(join(folder, name + EXTENSION)))))
  const chosen = recording.answers.filter(({ question }) => new RegExp(flags.only).test(spell(question)))
  if (chosen.length === 0) return 0
  const build = await start(recording.home)
  const changedCounts = new Map<string, number>()
  for (const { question, answer } of chosen) {
    const found = [...differences(answer, await build.ask(question))]
    if (found.length === 0) continue
    const changedCount = (changedCounts.get(routeOf(question)) ?? 0) + 1
    changedCounts.set(routeOf(question), changedCount)
    process.exitCode = 1
    if (changedCount > SHOWN_PER_ROUTE) continue
    console.log(`${name}: ${spell(question)} differs in ${found.length} places`)
    for (const { path, before, after } of found.slice(0, SHOWN_PER_ANSWER))
      console.log(`  ${path}\n    was ${excerpt(before)}\n    is  ${excerpt(after)}`)
  }
  await build.stop()
  const total = [...changedCounts.values()].reduce((sum, count) => sum + count, 0)
  console.log(`${name}: ${total} of ${chosen.length} answers differ.`)
  for (const [route, count] of changedCounts) console.log(`  ${count} of ${route}`)
  return chosen.length
}

const [action, folder] = positionals
if (action === 'record' && folder) {
  for (const home of flags.home ?? [DEMO]) await record(asTyped(folder), home === DEMO ? DEMO : asTyped(home))
} else if (action === 'compare' && folder) {
  const files = readdirSync(asTyped(folder)).filter((file) => file.endsWith(EXTENSION))
  let askedCount = 0
  for (const home of flags.home ?? files)
    askedCount += await compare(asTyped(folder), basename(home, EXTENSION))
  if (askedCount === 0) throw new Error('No recorded question was chosen, so nothing was compared.')
} else {
  console.error(USAGE)
  process.exitCode = 2
}
