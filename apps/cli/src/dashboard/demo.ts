import { join } from 'node:path'
import { advisorFolder, planFolder } from '@tidemark/config/advisor/paths'
import { loadConfig } from '@tidemark/config/load'
import { configPath } from '@tidemark/config/paths'
import { writeDemoHome } from '@tidemark/simulator'
import { defaultSources, indexerOptions, type Setup, temporaryFolder } from '../setup.ts'
import { tell } from '../terminal/output.ts'

/** Simulated sessions in a home and an index of their own. Nothing of the user's is read or written. */
export async function demoSetup(): Promise<Setup> {
  tell('Simulating sessions for the demo…')
  const home = temporaryFolder()
  const dataDir = join(home, 'index')
  await writeDemoHome(home, {
    nowMs: Date.now(),
    planFolder: planFolder(dataDir),
    advisorFolder: advisorFolder(dataDir),
  })
  const environment = { home, platform: process.platform, variables: {} }
  const config = await loadConfig(configPath(dataDir))
  const indexer = {
    ...indexerOptions(config, dataDir, defaultSources(environment, 'demo')),
    isTemporary: true,
  }
  return { config, configPath: configPath(dataDir), environment, indexer }
}
