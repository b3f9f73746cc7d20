import { describe, expect, test } from 'vitest'
import { deferEntry, deferToBoundaryEntry, dismissEntry, resumeEntry } from '../src/log.ts'
import {
  ask,
  begin,
  commit,
  edit,
  FAILED,
  finish,
  MINUTE_MS,
  PASSED,
  suggestionAt,
  turnOf,
} from './support.ts'

const worked = () => edit(begin(), 60)

describe('the work', () => {
  const reading = (count: number) => {
    const transcript = worked()
    for (let index = 0; index < count; index++) transcript.read(`part-${index}.ts`)
    return transcript
  }

  test.each([
    ['a call has just failed', 'debugging', () => worked().shell('node serve.js', { exitCode: 1 })],
    [
      'a fail, edit and retry cycle is open',
      'debugging',
      () => edit(worked().shell('node serve.js', { exitCode: 1 }), 4),
    ],
    ['five reads in a row', 'debugging', () => reading(5)],
    [
      'the active task is a fix',
      'debugging',
      () => worked().todos([{ content: 'Fix the total', status: 'in_progress' }]),
    ],
    ['tests are failing', 'implementing', () => edit(worked().shell('npm test', FAILED), 12)],
    ['a rebase stopped', 'operation', () => edit(worked().shell('git rebase main', { exitCode: 1 }), 12)],
    ['a rollback has just run', 'operation', () => worked().shell('git reset --hard HEAD~1')],
  ])('keeps it quiet: %s', (_, reason, workOf) => {
    const transcript = finish(workOf())
    expect(ask(transcript).said).toBeNull()
    expect(ask(transcript).why).toContain(reason)
    expect(ask(transcript, { config: { suppress_during: [] } }).why).not.toContain(reason)
  })

  test.each([
    ['four reads', () => reading(4)],
    [
      'a failed test that then passed',
      () => edit(worked().shell('npm test', FAILED), 1).shell('npm test', PASSED),
    ],
    ['a rebase that ended in a commit', () => commit(worked().shell('git rebase main', { exitCode: 1 }))],
    ['a mention of a rebase', () => worked().shell('echo git rebase main')],
    ['a request for a fix that was delivered', () => edit(begin('Fix the total.'), 60)],
  ])('lets it speak after %s', (_, workOf) => {
    expect(ask(finish(workOf()))).toMatchObject({ said: 'pause', why: [] })
  })

  test('with strict, edits keep it quiet until they are committed', () => {
    const config = { strict: true }
    expect(ask(finish(worked()), { config }).why).toEqual(['implementing'])
    expect(ask(finish(commit(worked())), { config }).said).toBe('pause')
  })
})

describe('the user', () => {
  const said = (notes, minutes = 0) => ask(turnOf(40), { notes, laterMs: minutes * MINUTE_MS }).said

  test('defers for 15 minutes, or as told', () => {
    expect([14, 15].map((minutes) => said((atMs) => [deferEntry(atMs)], minutes))).toEqual([null, 'pause'])
    expect([1, 2].map((minutes) => said((atMs) => [deferEntry(atMs, 2)], minutes))).toEqual([null, 'pause'])
  })

  test('defers until a boundary that comes later', () => {
    expect(said((atMs) => [deferToBoundaryEntry(atMs + 1)], 60)).toBeNull()
    expect(said((atMs) => [deferToBoundaryEntry(atMs - 1)])).toBe('pause')
  })

  test('dismisses until they enable it again', () => {
    expect(said((atMs) => [dismissEntry(atMs)], 600)).toBeNull()
    expect(said((atMs) => [dismissEntry(atMs), resumeEntry(atMs)])).toBe('pause')
  })

  test('gets an answer to `now` whatever else holds', () => {
    expect(ask(begin(), { moment: 'now', notes: (atMs) => [dismissEntry(atMs)] }).said).toBe('asked')
  })
})

describe('earlier suggestions', () => {
  const after = (earlierTokens: number[], contextTokens: number, minutes = 10) =>
    ask(turnOf(40, contextTokens), {
      notes: (atMs) => earlierTokens.map((tokens) => suggestionAt(atMs, tokens)),
      laterMs: minutes * MINUTE_MS,
    }).why

  test('keep it quiet for 600 seconds', () => {
    expect([after([70_000], 90_000, 9), after([70_000], 90_000, 10)]).toEqual([['interval'], []])
  })

  test('when two were ignored, until the context has grown by half', () => {
    expect([after([70_000, 80_000], 119_999), after([70_000, 80_000], 120_000)]).toEqual([['ignored'], []])
  })

  test('when there were three, for the rest of the segment', () => {
    expect(after([50_000, 60_000, 90_000], 140_000)).toEqual(['said-enough'])
  })

  test('are forgotten at a round', () => {
    const transcript = finish(
      edit(
        turnOf(1)
          .wait(60 * MINUTE_MS)
          .compact()
          .prompt('Go on.'),
        40,
      ),
    )
    const notes = (atMs) =>
      [50_000, 60_000, 90_000].map((tokens) => suggestionAt(atMs - 55 * MINUTE_MS, tokens))
    expect(ask(transcript, { notes }).said).toBe('pause')
  })
})
