/** A home whose transcripts hold markup, terminal escapes and a formula in every field that takes text. */
import { appendFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { SESSION_ID, STORY } from '@tidemark/simulator/agents/story'

export const MARKUP = '<img src=x onerror=alert(1)>'
/** Sets the window's title, clears the screen in two ways, overwrites the line, and reverses what follows. */
const ESCAPES = '\u001b]0;x\u0007\u001b[2J\u009b2J\r\u202e\u2067'
/** At the start of a line, it would pass for Tidemark's own output. */
export const FORGED = 'FORGED'

/** It has no slash, so that it can also name a file. `field` says where it came from. */
export const hostile = (field: string) =>
  `=1+${field} ">${MARKUP}'[a](javascript:alert(1));@A1\t${ESCAPES}\n${FORGED} end`

/** A prompt's line with a tab in it is taken for pasted output, and would not become a fact. */
const typed = (field: string) => hostile(field).replace('\t', ' ')

export const HOSTILE_SESSION_ID = hostile('session')
const PROJECT = `/work/${hostile('project')}`
/** With words of its own, a fact is no repeat of another hostile text, and is missed in a summary. */
const RULE_WORDS =
  'billing tables, invoice ledgers, refund queues, payroll exports, audit trails or tax archives'
const WISH_WORDS = 'nested callbacks, global mutable caches, silent retries, magic numbers or clever macros'

function work(transcript: ClaudeTranscript) {
  const tool = {
    name: hostile('tool'),
    input: { [hostile('key')]: hostile('input') },
    result: hostile('result').repeat(400),
  }
  return (
    transcript
      .standing({
        instructions: hostile('instructions'),
        skills: [{ name: hostile('skill'), description: hostile('description').repeat(50) }],
        mcpServers: [
          { name: hostile('server'), tools: [hostile('mcp')], instructions: hostile('guide').repeat(50) },
        ],
      })
      .prompt(`Rework ${typed('prompt')}`)
      // Over the size floor, so that every report counts the session.
      .raw({ type: 'progress', data: 'x'.repeat(60_000) })
      .reply({
        text: `I decided to use ${hostile('reply')} because it is fast.`,
        thinking: hostile('thinking'),
      })
      .prompt(`Never give ${RULE_WORDS} to ${typed('rule')}.`)
      .read(hostile('path'), { content: hostile('content').repeat(300) })
      .edit(hostile('path'), { oldText: hostile('old'), newText: hostile('new') })
      .search(hostile('pattern'), [hostile('match')])
      .todos([{ content: hostile('todo'), status: 'pending' }])
      .tool(tool)
      .tool({ ...tool, name: `mcp__${hostile('used')}__${hostile('mcp')}`, isError: true })
      .shell(`npm test ${hostile('command')}`, { output: `Error: ${hostile('error')}`, exitCode: 1 })
      .apiError(hostile('api'))
      .subagent(
        (lane) =>
          lane
            .reply()
            .compact({ summary: hostile('summary') })
            .reply(),
        {
          agentId: hostile('lane'),
          agentType: hostile('role'),
          description: hostile('task'),
          prompt: hostile('brief'),
          result: hostile('answer'),
        },
      )
      .reply({ contextTokens: 150_000 })
      .compact({
        focus: hostile('focus'),
        summary: `1. ${hostile('heading')}:\n   ${hostile('summary')}`,
        reattached: [{ path: hostile('reattached'), content: hostile('content') }],
      })
      .read(hostile('path'), { content: hostile('content').repeat(300) })
      .prompt(`Always prefer ${typed('wish')} over ${WISH_WORDS}.`)
      .shell('git commit -am Done && git push', {
        output: `[main 1a2b3c4] ${hostile('commit')}\n 1 file changed`,
        git: {
          commitSha: hostile('sha'),
          pushedBranch: hostile('branch'),
          pullRequest: { number: 7, url: 'javascript:alert(1)' },
        },
      })
      .switchModel(hostile('model'))
      .reply(hostile('reply'))
  )
}

/** The session that the tests open. Its ids are hostile too, which the simulator would not write. */
function writeMainSession(home: string) {
  const transcript = work(
    new ClaudeTranscript({ sessionId: HOSTILE_SESSION_ID, cwd: PROJECT, gitBranch: hostile('branch') }),
  )
  transcript
    .title(hostile('title'))
    .raw({ type: hostile('type') })
    .write(home)
  const ids = /"(uuid|parentUuid|logicalParentUuid|version|requestId)":"/g
  const prefix = JSON.stringify(hostile('id')).slice(0, -1)
  for (const { path, text } of transcript.files())
    writeFileSync(
      join(home, path),
      text.replace(ids, (_, key) => `"${key}":${prefix}`),
    )
  return join(home, transcript.path)
}

function writeOtherAgents(home: string) {
  const steps = STORY.map((step) =>
    step.type === 'call'
      ? {
          ...step,
          argument: `${step.argument} ${hostile('argument')}`,
          output: step.output + hostile('output'),
        }
      : { ...step, text: hostile(step.type) },
  )
  for (const [index, writer] of WRITERS.entries())
    writeSession(writer, home, { sessionId: SESSION_ID.slice(0, -2) + String(index + 10), steps })
}

/** Returns the path of the main session's transcript. */
export function writeHostileHome(home: string) {
  const path = writeMainSession(home)
  // Some findings need three sessions of a project.
  for (const seed of [1, 2, 3]) work(new ClaudeTranscript({ seed, cwd: PROJECT })).write(home)
  writeOtherAgents(home)
  appendFileSync(path, `${hostile('line')}\n`)
  writeFileSync(join(dirname(path), `${hostile('file')}.jsonl`), `${hostile('line')}\n`)
  return path
}
