import { existsSync } from 'node:fs'
import { dataDirOf } from '@tidemark/config/paths'
import type { Sources } from '@tidemark/contract/pages/sources'
import { countOf, formatBytes, formatTokens } from '@tidemark/contract/words/format'
import type { Check } from '@tidemark/hook/install/installer'
import { safety } from '@tidemark/reports/safety'
import { sources } from '@tidemark/reports/sources'
import { BUILT } from '../built.ts'
import { openContext } from '../open-context.ts'
import { openSoundIndex } from '../open-index.ts'
import { recovering } from '../recovering.ts'
import { loadSetup, type SharedFlags } from '../setup.ts'
import { keepOnLine, print } from '../terminal/output.ts'
import { describeProblem } from '../terminal/problems.ts'
import { checkAdvisor } from './doctor-hook.ts'

function checkFolders({ folders, fileCount }: Sources, isSyncing: boolean): Check[] {
  const checks = folders.map(({ path, state, origin, fileCount: count, bytes }): Check => {
    if (state === 'read') return ['ok', `${path}: ${countOf(count, 'file')}, ${formatBytes(bytes)}`]
    if (state === 'unreadable') return ['FAIL', `${path} cannot be read. Check its permissions.`]
    return [origin === 'default' ? 'note' : 'warn', `${path} does not exist.`]
  })
  const advice =
    'No transcripts found. List their folders under "sources" in the config, or try: tidemark --demo'
  return fileCount > 0 || isSyncing ? checks : [...checks, ['warn', advice]]
}

function checkContent(found: Sources): Check[] {
  const unlisted = found.problemFileCount - found.problemFiles.length
  return [
    ...found.problemFiles.map((file): Check => ['warn', describeProblem(file)]),
    ...(unlisted > 0 ? [['warn', `And ${countOf(unlisted, 'more file')}.`] satisfies Check] : []),
    ...found.unpricedModels.map(
      ({ model, tokens }): Check => [
        'warn',
        `${model} has no price, so ${formatTokens(tokens)} tokens are left out of costs. Add it under "prices" in the config.`,
      ],
    ),
    ...found.unknownRecords.map(
      ({ agentName, type, count }): Check => [
        'note',
        `${agentName} wrote ${countOf(count, 'record')} of a type that Tidemark does not know: ${type}`,
      ],
    ),
    ...found.agents.flatMap(({ retention, fileCount }): Check[] =>
      retention && fileCount > 0 ? [['note', retention]] : [],
    ),
  ]
}

async function examine(flags: SharedFlags): Promise<Check[]> {
  const setup = await loadSetup(flags)
  const store = await openSoundIndex(setup)
  const context = openContext(setup, store)
  const found = sources(context)
  const { backups, setAside } = safety(context)
  const kept =
    found.goneFileCount > 0 ? `, with the only copy of ${countOf(found.goneFileCount, 'deleted file')}` : ''
  const { sync } = setup.indexer
  const syncCheck: Check = sync
    ? await (await import('./doctor-sync.ts')).checkSync(store, sync)
    : ['note', 'Sync: no database is named, so no connection is opened.']
  return [
    ['ok', `Config: ${setup.configPath}${existsSync(setup.configPath) ? '' : ' (none; using the defaults)'}`],
    ['ok', `Index: ${found.indexPath}, ${formatBytes(found.indexBytes)}${kept}`],
    ...backups.map(({ path, bytes }): Check => ['ok', `Backup: ${path}, ${formatBytes(bytes)}`]),
    ...setAside.map(
      ({ folder, note }): Check => ['warn', `A damaged index is set aside in ${folder}. ${note}`],
    ),
    syncCheck,
    ...checkFolders(found, sync !== undefined),
    ...checkContent(found),
  ]
}

export async function runDoctor(flags: SharedFlags): Promise<void> {
  const checks: Check[] = [
    ['ok', `Tidemark ${BUILT.version} on Node ${process.versions.node}`],
    ...(await recovering(() => examine(flags)).catch((error: Error): Check[] => [['FAIL', error.message]])),
    ...(await checkAdvisor(dataDirOf(flags))),
  ]
  for (const [level, message] of checks)
    print(`${level.padEnd(4)}  ${level === 'FAIL' ? message : keepOnLine(message)}`)
  if (checks.some(([level]) => level === 'FAIL')) process.exitCode = 1
}
