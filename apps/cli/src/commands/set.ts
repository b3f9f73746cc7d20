import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import { dataDirOf } from '@tidemark/config/paths'
import type { Trial } from '@tidemark/contract/pages/advisor'
import { formatTokens } from '@tidemark/contract/words/format'
import { listProjectFolders } from '@tidemark/reports/advisor/settings'
import { BadQuery } from '@tidemark/reports/errors'
import {
  MAX_THRESHOLD_TOKENS,
  MIN_THRESHOLD_TOKENS,
  planThreshold,
  type SettingScope,
} from '@tidemark/transcripts/claude-code/threshold-setting'
import { modelKeyOf } from '@tidemark/transcripts/claude-code/today'
import { existingFolder } from '../existing-folder.ts'
import { prepareQuestion } from '../open-index.ts'
import { planAdvisorSettings } from '../settings/advisor-plan.ts'
import { applyPlan, undoLatest } from '../settings/apply.ts'
import type { SharedFlags } from '../setup.ts'
import { print } from '../terminal/output.ts'

type Flags = SharedFlags & { project?: string | true; yes?: boolean }

async function findScope({ project, dataDir, source }: Flags): Promise<SettingScope> {
  if (project !== undefined) return { project: existingFolder(project) }
  const { context } = await prepareQuestion({ dataDir, source }, 'first')
  return { knownProjects: [...new Set([process.cwd(), ...listProjectFolders(context)])].filter(existsSync) }
}

export async function runSetAutoCompact(
  thresholdTokens: number,
  flags: Flags & { model: string },
): Promise<void> {
  if (thresholdTokens < MIN_THRESHOLD_TOKENS || thresholdTokens > MAX_THRESHOLD_TOKENS) {
    const [least, most] = [MIN_THRESHOLD_TOKENS, MAX_THRESHOLD_TOKENS].map(formatTokens)
    throw new BadQuery(`Claude Code can be set to compact at ${least} to ${most} tokens.`)
  }
  const model = modelKeyOf(flags.model)
  if (model === null)
    throw new BadQuery(`"${flags.model}" is not a Claude model. Give one such as claude-opus-4-7.`)
  const environment = { home: homedir(), platform: process.platform, variables: process.env }
  const plan = planThreshold({ model, thresholdTokens }, await findScope(flags), environment)
  await applyPlan(plan, dataDirOf(flags), flags.yes ?? false)
  print('In a new Claude Code session, /context shows the window.')
}

export async function runSetAdvisor(flags: Flags & Trial): Promise<void> {
  if ((flags.threshold ?? flags.strict ?? flags.minInterval) === undefined)
    throw new BadQuery('Give --threshold, --strict, --no-strict or --min-interval.')
  const places = { dataDir: dataDirOf(flags), claudeDir: claudeDirOf() }
  await applyPlan(
    planAdvisorSettings(flags, await findScope(flags), places),
    places.dataDir,
    flags.yes ?? false,
  )
}

export function runUndo(flags: Flags): Promise<void> {
  return undoLatest(dataDirOf(flags), flags.yes ?? false)
}
