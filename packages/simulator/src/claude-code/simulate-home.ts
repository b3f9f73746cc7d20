import type { SimulatedFile } from '../file-set.ts'
import { Random } from '../random.ts'
import { HOUR_MS, MINUTE_MS } from '../time.ts'
import type { Truth } from '../truth.ts'
import { type Client, clientOf } from './client.ts'
import type { LaneScript } from './lane-script.ts'
import { ClaudeTranscript } from './transcript.ts'

export type HomeOptions = {
  seed: number
  /** Forks are among them. */
  sessionCount: number
  /** The usual number of steps in a session. Default 12, which makes about 40 KB. */
  size?: number
}

const GENERATIONS = [
  { clientVersion: '1.0.17', model: 'claude-sonnet-4-20250514' },
  { clientVersion: '1.0.108', model: 'claude-opus-4-1-20250805' },
  { clientVersion: '2.0.55', model: 'claude-sonnet-4-5-20250929' },
  { clientVersion: '2.1.17', model: 'claude-opus-4-5-20251101' },
  { clientVersion: '2.1.39', model: 'claude-opus-4-6' },
  { clientVersion: '2.1.140', model: 'claude-opus-4-7' },
  { clientVersion: '2.1.237', model: 'claude-opus-4-7' },
  { clientVersion: '2.1.358', model: 'claude-opus-4-6' },
]
const SMALL_MODEL = 'claude-haiku-4-5-20251001'
const FOLDERS = ['/home/demo/app', '/home/demo/my-site', '/home/demo/café notes']
const PATHS = ['src/cart.ts', 'src/price.ts', 'test/cart.test.ts', 'README.md']
const FIRST_START_MS = Date.UTC(2026, 2, 2)

type SimulatedHome = { files: SimulatedFile[]; truth: Truth }
type Simulation = { random: Random; client: Client }

/** A small HOME in memory. Across seeds it covers every generation of the format. */
export function simulateHome({ seed, sessionCount, size = 12 }: HomeOptions): SimulatedHome {
  const random = new Random(seed)
  const transcripts: ClaudeTranscript[] = []
  const copies: SimulatedFile[] = []
  while (transcripts.length < sessionCount) {
    const generation = random.pick(GENERATIONS)
    const simulation = { random, client: clientOf(generation.clientVersion) }
    const transcript = new ClaudeTranscript({
      ...generation,
      sessionId: random.uuid(),
      cwd: random.pick(FOLDERS),
      cacheTtl: random.pick(['5m', '1h']),
      startAtMs: FIRST_START_MS + transcripts.length * 9 * HOUR_MS + random.integer(0, HOUR_MS),
    })
    const previous = transcripts.at(-1)
    if (previous && random.chance(0.2)) transcript.titleOf(previous, 'Tidy the cart totals')
    transcripts.push(transcript)

    transcript.prompt('Fix the rounding of cart totals.').standing({
      instructions: 'Run the tests before every commit.',
      skills: [{ name: 'release', description: 'Cut a release.' }],
    })
    takeSteps(transcript.reply('I will look at the cart first.'), simulation, random.integer(0, 2 * size))
    if (random.chance(0.4)) transcript.title('Fix cart rounding', { isCustom: random.chance(0.3) })
    if (random.chance(0.15)) copies.push(...movedCopy(transcript))
    if (transcripts.length < sessionCount && random.chance(0.25)) {
      const fork = transcript.fork().prompt('Try it with whole cents instead.').reply()
      takeSteps(fork, simulation, random.integer(0, size))
      transcripts.push(fork)
    }
    transcript.prompt('Is that all?').reply()
    if (random.chance(0.1)) transcript.compact({ trigger: 'manual' })
  }
  const files = [...transcripts.flatMap((transcript) => transcript.files()), ...copies]
  return { files, truth: ClaudeTranscript.truthOf(transcripts) }
}

/** The session so far, as left behind in a second project folder. */
function movedCopy(transcript: ClaudeTranscript): SimulatedFile[] {
  return transcript
    .files()
    .filter(({ path }) => path === transcript.path)
    .map(({ path, text }) => ({ path: path.replace('/projects/', '/projects/-old'), text }))
}

function takeSteps(lane: LaneScript, simulation: Simulation, stepCount: number): void {
  const { random, client } = simulation
  const pause = (): LaneScript => lane.wait(random.skewed(3 * MINUTE_MS, 1.5))
  for (let step = 0; step < stepCount; step++) {
    random.weighted<() => unknown>([
      [10, () => callTool(lane, random)],
      [2, () => lane.reply({ thinking: 'Totals are rounded twice.', text: 'Found it: 0.1 + 0.2 ≠ 0.3 🙂' })],
      [2, () => pause().prompt('Keep the public API as it is.').reply()],
      [1.5, () => compact(lane, random, random.pick(['auto', 'auto', 'manual']))],
      [1, () => delegate(lane, simulation)],
      [client.writesProgress ? 0.7 : 0, () => lane.microcompact({ savedTokens: 500 }).reply()],
      [0.3, () => lane.switchModel(SMALL_MODEL).reply()],
      [0.3, () => lane.apiError('API Error: 529 Overloaded')],
    ])()
  }
}

function callTool(lane: LaneScript, random: Random): void {
  const path = random.pick(PATHS)
  const options = {
    ...(random.chance(0.4) && { text: `Next is ${path}.` }),
    contextTokens: lane.contextTokens + random.integer(0, 6000),
    hookCount: Number(random.chance(0.2)),
  }
  const sha = random.hex(7)
  const commit = { output: `[main ${sha}] Round once\n 1 file changed`, git: { commitSha: sha } }
  random.pick([
    () => lane.read(path, { ...options, lineCount: 10 }),
    () => lane.read(path, { ...options, startLine: random.integer(2, 5), lineCount: 5, totalLines: 10 }),
    () => lane.edit(path, options),
    () => lane.search('round', [`${path}:3:round(total)`], options),
    () => lane.shell('npm test', { ...options, output: 'Tests: 4 passed, 4 total', durationMs: 2500 }),
    () => lane.shell('npm test', { ...options, output: 'Tests: 1 failed, 3 passed, 4 total', exitCode: 1 }),
    () => lane.shell('git commit -am "Round once"', { ...options, ...commit }),
  ])()
}

function compact(lane: LaneScript, random: Random, trigger: 'auto' | 'manual'): void {
  lane.compact({
    trigger,
    ...(trigger === 'manual' && random.chance(0.6) && { focus: 'the rounding bug' }),
    reattached: random.chance(0.5)
      ? [{ path: 'src/cart.ts', content: 'export {}' }, { path: 'README.md' }]
      : [],
    preservesLastReply: random.chance(0.8),
  })
  callTool(lane, random)
}

function delegate(lane: LaneScript, { random, client }: Simulation): void {
  const isOnlyRelayed = client.writesProgress && random.chance(0.4)
  lane.subagent(
    (subagent) => {
      callTool(subagent, random)
      if (!isOnlyRelayed && random.chance(0.3)) compact(subagent, random, 'auto')
      subagent.reply('The survey is done.')
    },
    { model: SMALL_MODEL, ...(isOnlyRelayed && { recordedIn: 'progress' }) },
  )
}
