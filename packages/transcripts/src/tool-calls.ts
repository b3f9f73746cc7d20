/** Calls and results in neutral terms, for the agents whose tools differ only in their names. */
import { questionsIn } from './answers.ts'
import type { ItemDetail, ToolKind, ToolStatus } from './events.ts'
import type { ItemDraft } from './item.ts'
import { asCount, asString, type JsonObject } from './json.ts'
import { patchedPaths } from './patch.ts'
import { resolveIn } from './paths.ts'
import { taskListIn } from './tasks.ts'
import { countLines, words } from './text.ts'

/** What a result needs to know of its call. */
export type OpenCall = { tool: ToolKind; startLine?: number; lineLimit?: number }

export function toolKinds(namesByKind: Partial<Record<ToolKind, string>>): (name: string) => ToolKind {
  const kinds = new Map<string, ToolKind>()
  for (const [kind, names] of Object.entries(namesByKind) as [ToolKind, string][]) {
    for (const name of words(names)) kinds.set(name, kind)
  }
  return (name) => kinds.get(name) ?? 'other'
}

type CallSource = {
  name: string
  tool: ToolKind
  callId: string | null
  input: JsonObject
  cwd: string | null
}

const PATH_FIELDS = ['file_path', 'filePath', 'absolute_path', 'path']
const PATCH_FIELDS = ['patchText', 'input', 'patch']
const FOLDER_FIELDS = ['workdir', 'dir_path', 'directory']

function firstString(input: JsonObject, fields: string[]): string | null {
  return asString(fields.map((field) => input[field]).find(asString))
}

/** A command that ran outside the session's folder says so in the shell's own way. */
function commandIn({ input, cwd }: CallSource): string {
  const command = asString(input.command) ?? ''
  const given = firstString(input, FOLDER_FIELDS)
  const folder = given === null ? cwd : resolveIn(cwd, given)
  return folder === null || folder === cwd ? command : `cd '${folder.replaceAll("'", "'\\''")}' && ${command}`
}

function pathsOf({ tool, input, cwd }: CallSource): string[] {
  if (tool !== 'read' && tool !== 'edit') return []
  const named = firstString(input, PATH_FIELDS)
  const folder = resolveIn(cwd, firstString(input, FOLDER_FIELDS) ?? '.')
  const paths = named === null ? patchedPaths(firstString(input, PATCH_FIELDS) ?? '') : [named]
  return paths.map((path) => resolveIn(folder, path))
}

export function toCall(source: CallSource): ItemDraft {
  const { name, tool, callId, input } = source
  const inputText = JSON.stringify(input)
  const [path = null, ...otherPaths] = pathsOf(source)
  const server = name.startsWith('mcp__') ? name.split('__')[1] : undefined
  return {
    kind: 'call',
    text: tool === 'shell' ? commandIn(source) : inputText,
    chars: inputText.length,
    name,
    tool,
    callId,
    path,
    detail: toDetail({
      otherPaths: otherPaths.length > 0 ? otherPaths : undefined,
      taskList: tool === 'todo' ? taskListIn(input) : undefined,
      questions: questionsIn(name, input),
      uses: server ? { part: 'mcp', name: server } : undefined,
    }),
  }
}

function toDetail(detail: ItemDetail): ItemDetail | null {
  return Object.values(detail).some((value) => value !== undefined) ? detail : null
}

type ResultSource = {
  tool: ToolKind | null
  callId: string | null
  text: string
  status: ToolStatus
  chars?: number
  exitCode?: number | null
  detail?: ItemDetail
}

/** Most clients report a command that ran and failed as a success, so its exit code decides. */
export function toResult({ exitCode, detail, ...source }: ResultSource): ItemDraft {
  const status = source.status === 'ok' && exitCode ? 'error' : source.status
  const range = source.tool === 'read' && status === 'ok' ? detail?.range : undefined
  return {
    ...source,
    kind: 'result',
    status,
    detail: toDetail({ ...detail, range, exitCode: exitCode ?? undefined }),
  }
}

type Range = ItemDetail['range']

/** For a read that says "Showing lines 1-20 of 90", at its start or its end. */
export function statedRange(text: string): Range {
  const ends = `${text.slice(0, 400)}\n${text.slice(-400)}`
  const [first, last, total] = /Showing lines (\d+)-(\d+) of (\d+)/.exec(ends)?.slice(1).map(asCount) ?? []
  return first && last && total
    ? { startLine: first, lineCount: last - first + 1, totalLines: total }
    : undefined
}

/** For a read that returns bare lines. Fewer than were asked for means that the file ended. */
export function countedRange(
  text: string,
  { startLine = 1, lineLimit = Infinity }: Partial<OpenCall>,
): Range {
  const lineCount = Math.min(countLines(text), lineLimit)
  return { startLine, lineCount, totalLines: startLine + lineCount - Number(lineCount < lineLimit) }
}

/** For a read that numbers its lines. `totalLines` is null where the file may go on. */
export function numberedRange(text: string, totalLines: (lastLine: number) => number | null): Range {
  const numbers = text.match(/^\d{1,9}(?=[.:|](?: |$))/gm)
  if (numbers === null) return undefined
  const [startLine, lastLine] = [Number(numbers[0]), Number(numbers.at(-1))]
  if (lastLine < startLine) return undefined
  return { startLine, lineCount: lastLine - startLine + 1, totalLines: totalLines(lastLine) ?? lastLine + 1 }
}
