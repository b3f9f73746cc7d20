/** Files outside the index that an earlier release wrote, and that may hold a secret which it did not know. */
import { existsSync, lstatSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { advisorFolder, handoffPath, sessionsFolder, statePath } from '@tidemark/config/advisor/paths'
import { pinPath, readAllPins } from '@tidemark/config/pins/files'
import { writePrivateFile } from '@tidemark/config/write-file'
import { MASKING_VERSION, type Store } from '@tidemark/store/database'
import { listTranscripts } from '@tidemark/store/upkeep'
import { HOOK_AGENTS } from '../agents/list.ts'
import { AGENT_PART_FILE, HANDED_PINS_FILE, NOTE_FILE, readIfPresent } from '../state/files.ts'
import { listSeenSessions, listSessionFolders, readState } from '../state/saved-sessions.ts'
import { recordEarlierInstall } from './applied-log.ts'

type Warn = (message: string) => void

/** Release 0.1.0 kept a copy of the settings, a note that awaited delivery, and words of prompts in a session's state. */
export function removeUnmaskedFiles(dataDir: string): void {
  rmSync(join(advisorFolder(dataDir), 'settings-before-install.json'), { force: true })
  for (const folder of listSessionFolders(dataDir)) {
    rmSync(join(folder, 'restoration.txt'), { force: true })
    if (String(readState(folder)?.version).startsWith('1.')) rmSync(statePath(folder), { force: true })
  }
}

/** `mask` gets the file's text. A link is not the hook's own file, and is left alone. */
async function rewrite(path: string, mask: (text: string) => Promise<string>, warn: Warn): Promise<void> {
  if (!existsSync(path) || !lstatSync(path).isFile()) return
  try {
    const text = readFileSync(path, 'utf8')
    const masked = await mask(text)
    if (masked !== text) writePrivateFile(path, masked)
  } catch (error) {
    warn(`${path} could not be masked again, and may hold a secret: ${(error as Error).message}`)
  }
}

async function maskFilesAgain(dataDir: string, store: Store, warn: Warn): Promise<void> {
  const { maskSecrets } = await import('@tidemark/analysis/text/secrets')
  const maskTextField = async (json: string): Promise<string> => {
    const saved = JSON.parse(json) as { text: string }
    return JSON.stringify({ ...saved, text: await maskSecrets(saved.text) })
  }
  const maskList = async (json: string): Promise<string> =>
    JSON.stringify(await Promise.all((JSON.parse(json) as string[]).map(maskSecrets)))

  const sessions = listTranscripts(store).flatMap(({ agent, sessionId, cwd }) =>
    HOOK_AGENTS.includes(agent) && cwd !== null ? { agent, sessionId, projectFolder: cwd } : [],
  )
  for (const { id } of readAllPins(dataDir)) await rewrite(pinPath(dataDir, id), maskTextField, warn)
  for (const folder of listSessionFolders(dataDir)) {
    await rewrite(join(folder, AGENT_PART_FILE), maskTextField, warn)
    await rewrite(join(folder, NOTE_FILE), maskTextField, warn)
    await rewrite(join(folder, HANDED_PINS_FILE), maskList, warn)
  }
  for (const { agent, projectFolder, sessionId } of [...sessions, ...listSeenSessions(dataDir)])
    await rewrite(handoffPath(agent, projectFolder, sessionId), maskSecrets, warn)
}

/** Once for each new set of rules, masks pins and saved handoffs, and deletes what need not be kept. */
export async function cleanOldFiles(dataDir: string, store: Store, warn: Warn): Promise<void> {
  const markPath = join(advisorFolder(dataDir), 'masked')
  try {
    recordEarlierInstall(dataDir)
    if (Number(readIfPresent(markPath)) >= MASKING_VERSION) return
    const hasFiles = existsSync(sessionsFolder(dataDir)) || readAllPins(dataDir).length > 0
    if (hasFiles) await maskFilesAgain(dataDir, store, warn)
    removeUnmaskedFiles(dataDir)
    if (hasFiles) writePrivateFile(markPath, `${MASKING_VERSION}\n`)
  } catch (error) {
    warn(`The hook's files could not be masked again, and may hold a secret: ${(error as Error).message}`)
  }
}
