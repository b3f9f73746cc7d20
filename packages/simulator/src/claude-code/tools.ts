import type { Session } from './session.ts'

/** A tool call and its result, in the client's own field names. */
export type ToolExchange = {
  name: string
  input: object
  /** What the model sees. */
  result: string
  /** A base64 PNG that the model sees after `result`. */
  image?: string
  isError?: boolean
  /** The client's second, structured copy of the result. */
  toolUseResult?: unknown
}

export type ReadOptions = {
  /** The lines returned. By default `lineCount` lines that depend only on the path and line number. */
  content?: string
  /** Default 40. */
  lineCount?: number
  startLine?: number
  /** By default the file ends where the read does. */
  totalLines?: number
}

export type EditOptions = { oldText?: string; newText?: string; originalFile?: string; startLine?: number }

export type ShellOptions = {
  output?: string
  exitCode?: number
  description?: string
  /** Effects that the client noticed itself. Only clients that record them write them. */
  git?: { commitSha?: string; pushedBranch?: string; pullRequest?: { number: number; url: string } }
}

export function readExchange(session: Session, path: string, options: ReadOptions): ToolExchange {
  const { startLine = 1, lineCount = 40 } = options
  const filePath = session.resolve(path)
  const lines =
    options.content?.split('\n') ??
    Array.from({ length: lineCount }, (_, index) => `// line ${startLine + index} of ${filePath}`)
  const totalLines = options.totalLines ?? startLine + lines.length - 1
  const range = lines.length < totalLines && { offset: startLine, limit: lines.length }
  const numbered = session.client.writesAttachments
    ? lines.map((line, index) => `${startLine + index}\t${line}`)
    : lines.map((line, index) => `${String(startLine + index).padStart(6)}→${line}`)
  const content = options.content ?? lines.join('\n')
  return {
    name: 'Read',
    input: { file_path: filePath, ...range },
    result: numbered.join('\n'),
    toolUseResult: {
      type: 'text',
      file: { filePath, content, numLines: lines.length, startLine, totalLines },
    },
  }
}

export function editExchange(session: Session, path: string, options: EditOptions): ToolExchange {
  const { oldText = 'const limit = 10', newText = 'const limit = 20', startLine = 1 } = options
  const filePath = session.resolve(path)
  const removed = oldText.split('\n').map((line) => `-${line}`)
  const added = newText.split('\n').map((line) => `+${line}`)
  const hunk = {
    oldStart: startLine,
    oldLines: removed.length,
    newStart: startLine,
    newLines: added.length,
    lines: [...removed, ...added],
  }
  return {
    name: 'Edit',
    input: { replace_all: false, file_path: filePath, old_string: oldText, new_string: newText },
    result: `The file ${filePath} has been updated.`,
    toolUseResult: {
      filePath,
      oldString: oldText,
      newString: newText,
      originalFile: options.originalFile ?? oldText,
      structuredPatch: [hunk],
      userModified: false,
      replaceAll: false,
    },
  }
}

export function shellExchange(session: Session, command: string, options: ShellOptions): ToolExchange {
  const { output = '', exitCode = 0, description, git } = options
  const call = { name: 'Bash', input: { command, description } }
  if (exitCode !== 0) {
    const result = session.client.writesExitCodes ? `Exit code ${exitCode}\n${output}` : output
    return { ...call, result, isError: true, toolUseResult: `Error: ${result}` }
  }
  const gitOperation = git && {
    commit: git.commitSha && { sha: git.commitSha, kind: 'committed' },
    push: git.pushedBranch && { branch: git.pushedBranch },
    pr: git.pullRequest && { ...git.pullRequest, action: 'created' },
  }
  const toolUseResult = {
    stdout: output,
    stderr: '',
    interrupted: false,
    isImage: false,
    ...(session.client.writesGitOperations && { gitOperation }),
  }
  return { ...call, result: output, isError: false, toolUseResult }
}
