import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import type { Forecast, Subject } from '@tidemark/advisor/applied'
import { projectKey } from '@tidemark/analysis/sessions'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import { dataDirOf } from '@tidemark/config/paths'
import type { Trial } from '@tidemark/contract/pages/advisor'
import { formatTokens } from '@tidemark/contract/words/format'
import { MEASURE_WORDS } from '@tidemark/contract/words/helped'
import { DEFAULT_AGENT } from '@tidemark/hook/agent'
import { hashFolder } from '@tidemark/hook/upkeep/applied-log'
import { forecastThreshold } from '@tidemark/reports/advisor/helped/forecast'
import { listProjectFolders, listTrialFlags } from '@tidemark/reports/advisor/settings'
import { ask } from '@tidemark/reports/context'
import { BadQuery } from '@tidemark/reports/errors'
import {
  MAX_THRESHOLD_TOKENS,
  MIN_THRESHOLD_TOKENS,
  planThreshold,
  type SettingScope,
} from '@tidemark/transcripts/claude-code/threshold-setting'
import { modelKeyOf, settingsToday, thresholdUnder } from '@tidemark/transcripts/claude-code/today'
import { existingFolder } from '../existing-folder.ts'
import { prepareQuestion } from '../open-index.ts'
import { planAdvisorSettings } from '../settings/advisor-plan.ts'
import { applyPlan, undoLatest } from '../settings/apply.ts'
import type { SharedFlags } from '../setup.ts'
import { print } from '../terminal/output.ts'

type Flags = SharedFlags & { project?: string | true; yes?: boolean }

const folderOf = (scope: SettingScope): number | null =>
  'project' in scope ? hashFolder(scope.project) : null

async function findScope({ project, dataDir, source }: Flags): Promise<SettingScope> {
  if (project !== undefined) return { project: existingFolder(project) }
  const { context } = await prepareQuestion({ dataDir, source }, 'first')
  return { knownProjects: [...new Set([process.cwd(), ...listProjectFolders(context)])].filter(existsSync) }
}

function describeForecast({ costChange, roundChange }: Forecast): string {
  const { cost, rounds } = MEASURE_WORDS
  return `A replay of your sessions promises about ${cost.change(costChange)} in cost per request, and ${rounds.change(roundChange)} compactions per session.`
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
  const scope = await findScope(flags)
  const plan = planThreshold({ model, thresholdTokens }, scope, environment)
  const setting = {
    agent: DEFAULT_AGENT,
    model: plan.edits[0]?.key[0] === 'env' ? null : model,
    thresholdTokens,
  }
  const { context } = await prepareQuestion({ dataDir: flags.dataDir, source: flags.source }, 'second')
  const projectKeys = 'project' in scope ? [projectKey(realpathSync(scope.project))] : undefined
  const forecast = ask(context, forecastThreshold, { ...setting, projectKeys })
  if (forecast) plan.notes.push(describeForecast(forecast))
  const isOverruledIn = (cwd: string): boolean =>
    thresholdUnder(settingsToday(model, cwd, environment), { model, cwd, clientVersion: null }) !==
    thresholdTokens
  const describeSubject = (): Subject => ({
    kind: 'auto-compact',
    ...setting,
    folder: folderOf(scope),
    exceptFolders: 'project' in scope ? [] : scope.knownProjects.filter(isOverruledIn).map(hashFolder),
    forecast,
  })
  await applyPlan(plan, describeSubject, dataDirOf(flags), flags.yes ?? false)
  print('In a new Claude Code session, /context shows the window.')
}

export async function runSetAdvisor(flags: Flags & Trial): Promise<void> {
  if ((flags.threshold ?? flags.strict ?? flags.minInterval) === undefined)
    throw new BadQuery('Give --threshold, --strict, --no-strict or --min-interval.')
  const places = { dataDir: dataDirOf(flags), claudeDir: claudeDirOf() }
  const scope = await findScope(flags)
  const settings = listTrialFlags(flags).join(' ')
  await applyPlan(
    planAdvisorSettings(flags, scope, places),
    () => ({ kind: 'advisor', agent: null, folder: folderOf(scope), settings }),
    places.dataDir,
    flags.yes ?? false,
  )
}

export function runUndo(flags: Flags): Promise<void> {
  return undoLatest(dataDirOf(flags), flags.yes ?? false)
}
