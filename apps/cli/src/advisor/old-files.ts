/** Files outside the index that an earlier release wrote, and that may hold a secret which it did not know. */
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { pinPath, readAllPins } from '@tidemark/config/pins/files'
import {
  AGENT_PART_FILE,
  advisorFolder,
  contextPath,
  HANDED_PINS_FILE,
  readIfPresent,
  sessionsFolder,
  statePath,
  writeAtomically,
} from '@tidemark/hook/files'
import type { SavedState } from '@tidemark/hook/watch'
import { MASKING_VERSION, type Store } from '@tidemark/store/database'
import { listTranscripts } from '@tidemark/store/upkeep'
import { warn } from '../terminal/output.ts'

function listStateFolders(dataDir: string): string[] {
  const folder = sessionsFolder(dataDir)
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name))
}

const readState = (folder: string): Partial<SavedState> | null =>
  readJsonFile(statePath(folder)) as Partial<SavedState> | null

/** Release 0.1.0 kept a copy of the settings, a note that awaited delivery, and words of prompts in a session's state. */
export function removeUnmaskedFiles(dataDir: string): void {
  rmSync(join(advisorFolder(dataDir), 'settings-before-install.json'), { force: true })
  for (const folder of listStateFolders(dataDir)) {
    rmSync(join(folder, 'restoration.txt'), { force: true })
    if (String(readState(folder)?.version).startsWith('1.')) rmSync(statePath(folder), { force: true })
  }
}

/** `mask` gets the file's text. A link is not the hook's own file, and is left alone. */
async function rewrite(path: string, mask: (text: string) => Promise<string>): Promise<void> {
  if (!existsSync(path) || !lstatSync(path).isFile()) return
  try {
    const text = readFileSync(path, 'utf8')
    const masked = await mask(text)
    if (masked !== text) writeAtomically(path, masked)
  } catch (error) {
    warn(`${path} could not be masked again, and may hold a secret: ${(error as Error).message}`)
  }
}

async function maskFilesAgain(dataDir: string, store: Store): Promise<void> {
  const { maskSecrets } = await import('@tidemark/analysis/text/secrets')
  const maskTextField = async (json: string): Promise<string> => {
    const saved = JSON.parse(json) as { text: string }
    return JSON.stringify({ ...saved, text: await maskSecrets(saved.text) })
  }
  const maskList = async (json: string): Promise<string> =>
    JSON.stringify(await Promise.all((JSON.parse(json) as string[]).map(maskSecrets)))

  const sessions = listTranscripts(store).flatMap(({ agent, sessionId, cwd }) =>
    agent === 'claude-code' && cwd !== null ? { sessionId, projectFolder: cwd } : [],
  )
  for (const { id } of readAllPins(dataDir)) await rewrite(pinPath(dataDir, id), maskTextField)
  for (const folder of listStateFolders(dataDir)) {
    await rewrite(join(folder, AGENT_PART_FILE), maskTextField)
    await rewrite(join(folder, HANDED_PINS_FILE), maskList)
    const session = readState(folder)?.session
    if (session) sessions.push(session)
  }
  for (const { projectFolder, sessionId } of sessions)
    await rewrite(contextPath(projectFolder, sessionId), maskSecrets)
}

/** Masks pins and saved handoffs once for each new set of rules, and deletes what need not be kept. */
export async function cleanOldFiles(dataDir: string, store: Store): Promise<void> {
  const markPath = join(advisorFolder(dataDir), 'masked')
  try {
    const hasFiles = existsSync(sessionsFolder(dataDir)) || readAllPins(dataDir).length > 0
    if (hasFiles && !(Number(readIfPresent(markPath)) >= MASKING_VERSION)) {
      await maskFilesAgain(dataDir, store)
      writeAtomically(markPath, `${MASKING_VERSION}\n`)
    }
    removeUnmaskedFiles(dataDir)
  } catch (error) {
    warn(`The hook's files could not be masked again, and may hold a secret: ${(error as Error).message}`)
  }
}
