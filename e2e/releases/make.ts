/** Has the built command make this version's fixture. Once a version is released, its fixture never changes. */
import assert from 'node:assert'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript, simulateHome } from '@tidemark/simulator'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { copyOfStory } from '@tidemark/simulator/agents/story'
import { writeFile } from '@tidemark/simulator/files'
import { filesUnder } from '../support/files-under.ts'
import { removeFolder, runTidemark, scratchFolder } from '../support/tidemark.ts'
import { PIN, pack, RECORDED_FIELDS, RULE, RULE_SESSION_ID, recordedLines } from './fixture.ts'

const FORGOTTEN_SESSION_ID = '0f000000-0000-4000-8000-000000000002'

const { version } = JSON.parse(readFileSync(join(import.meta.dirname, '../../package.json'), 'utf8'))
const folder = join(import.meta.dirname, version)
const [home, dataDir] = [scratchFolder(), scratchFolder()]

async function tidemark(...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await runTidemark(home, [...args, '--data-dir', dataDir])
  assert.equal(code, 0, stderr)
  return stdout
}

for (const { path, text } of simulateHome({ seed: 3, sessionCount: 5, size: 8 }).files)
  writeFile(join(home, path), text)
WRITERS.forEach((writer, index) => {
  writeSession(
    writer,
    home,
    copyOfStory(`0b000000-0000-7000-8000-${String(index).padStart(12, '0')}`, index * 3_600_000),
  )
})
const ruled = new ClaudeTranscript({ seed: 1, sessionId: RULE_SESSION_ID })
  .prompt('Mend the cart totals.')
  .title('Mend the cart totals')
  .edit('src/cart.ts')
  .prompt(RULE)
  .shell('npm test', { exitCode: 1, output: 'Error: total is not defined' })
  .subagent((lane) => lane.read('src/price.ts').compact().reply('The rounding is in price.ts.'))
  .compact({ summary: '1. Primary Request and Intent:\n   Mend the cart totals.' })
  .reply('I will mend the rounding next.')
  .write(home)
ruled.fork().prompt('Try it with integers.').reply().write(home)
new ClaudeTranscript({ seed: 2, sessionId: FORGOTTEN_SESSION_ID }).prompt('Forget this.').reply().write(home)

await tidemark('forget', FORGOTTEN_SESSION_ID, '--yes')
await tidemark('pin', '--everywhere', PIN)
await tidemark('index')
const recorded = {}
for (const what of Object.keys(RECORDED_FIELDS))
  recorded[what] = recordedLines(what, await tidemark('export', what))

mkdirSync(folder, { recursive: true })
writeFileSync(join(folder, 'recorded.json'), `${JSON.stringify(recorded, null, 2)}\n`)
// The launcher's record is a path of the machine that made the fixture.
const stored = filesUnder(dataDir).filter((path) => !path.endsWith('launcher.json'))
pack(join(folder, 'data.json.br'), dataDir, stored)
pack(join(folder, 'home.json.br'), home, filesUnder(home))
for (const scratch of [home, dataDir]) removeFolder(scratch)
console.log(`Wrote ${folder}`)
