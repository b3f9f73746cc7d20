import { execSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'
import { put } from './session.ts'

const OWN_HOOK = { matcher: 'Edit', hooks: [{ type: 'command', command: 'prettier --write' }] }
const OWN = { model: 'opus', hooks: { PostToolUse: [OWN_HOOK], Stop: [] }, env: { GREETING: 'grüß dich' } }

function newHome(settingsText?: string | Uint8Array, name = 'home', env: Record<string, string> = {}) {
  const home = join(homeWith(), name)
  const settings = join(home, '.claude/settings.json')
  mkdirSync(home)
  if (settingsText !== undefined) put(settings, settingsText)
  const run = (...args: string[]) => runTidemark(home, [...args, '--data-dir', join(home, 'data')], env)
  const advisor = async (...args: string[]) => {
    const result = await run('advisor', ...args, '--yes')
    expect(result.code, result.stderr).toBe(0)
    return result
  }
  const read = (path = settings) => readFileSync(path, 'utf8')
  const parsed = (path = settings) => JSON.parse(read(path).trim())
  return { home, settings, run, advisor, read, parsed }
}

test('without --yes or a terminal it shows the change, with keys masked, and makes none', async () => {
  const before = '{\n  "apiKeyHelper": "echo API_KEY=k8Jq2mZp4Xv7Lw9Rt3Yb"\n}\n'
  const { home, run, read } = newHome(before)
  const { code, stdout, stderr } = await run('advisor', 'install')
  expect(stdout).toMatch(/^Change .*settings\.json[^]*\+ +"PostToolUse"[^]*Create .*SKILL\.md/)
  expect(stdout).not.toContain('k8Jq2mZp4Xv7Lw9Rt3Yb')
  expect([code, stderr]).toEqual([1, expect.stringContaining('--yes')])
  expect(read()).toBe(before)
  expect(readdirSync(home)).toEqual(['.claude'])
})

test('it keeps the rest of a file saved on Windows, is idempotent, and is undone to the byte', async () => {
  const before = `\ufeff${JSON.stringify(OWN, null, '\t').replaceAll('\n', '\r\n')}\r\n\r\n`
  const { home, advisor, read, parsed } = newHome(before)
  await advisor('install', '--statusline')
  const installed = read()
  expect(parsed()).toMatchObject({ model: OWN.model, env: OWN.env, statusLine: { type: 'command' } })
  expect(parsed().hooks.PostToolUse).toEqual([OWN_HOOK, { hooks: [expect.anything()] }])
  expect(installed).toMatch(/^\ufeff/)
  expect(installed).not.toMatch(/[^\r]\n|\n\t* /)

  expect((await advisor('install')).stdout).toContain('Already installed')
  expect(read()).toBe(installed)
  await advisor('uninstall')
  expect(read()).toBe(before)
  expect(readdirSync(join(home, '.claude'))).toEqual(['settings.json'])
  expect((await advisor('uninstall')).stdout).toContain('Not installed')
})

test('uninstall removes the files and folders that install made, and keeps later changes', async () => {
  const { home, settings, advisor, parsed } = newHome()
  await advisor('install', '--statusline', '--mcp')
  expect(parsed(join(home, '.claude.json')).mcpServers.tidemark.args).toContain('mcp')
  await advisor('uninstall')
  expect(readdirSync(home)).toEqual(['data'])
  expect(existsSync(join(home, 'data/advisor/bin'))).toBe(false)

  await advisor('install')
  const changed = { ...parsed(), theme: 'dark' }
  changed.hooks.Stop[0].hooks.push(OWN_HOOK.hooks[0])
  put(settings, changed)
  await advisor('uninstall')
  expect(parsed()).toEqual({ theme: 'dark', hooks: { Stop: [{ hooks: OWN_HOOK.hooks }] } })
})

test.for(['install', 'uninstall'])(
  '%s leaves no copy of the settings, and removes the one that release 0.1.0 made',
  async (command) => {
    const settings = JSON.stringify({ env: { ANTHROPIC_AUTH_TOKEN: 'velvetmarmot' } })
    const { home, advisor } = newHome(settings)
    put(join(home, '.claude.json'), { primaryApiKey: 'velvetmarmot', mcpServers: {} })
    if (command === 'uninstall') await advisor('install', '--statusline', '--mcp')
    put(join(home, 'data/advisor/settings-before-install.json'), settings)
    const { stdout } = await advisor(command, ...(command === 'install' ? ['--statusline', '--mcp'] : []))

    const holders = readdirSync(home, { recursive: true }).filter(
      (path) =>
        statSync(join(home, path)).isFile() && readFileSync(join(home, path)).includes('velvetmarmot'),
    )
    expect(new Set(holders)).toEqual(new Set(['.claude.json', join('.claude', 'settings.json')]))
    expect(stdout).not.toContain('velvetmarmot')
  },
)

test.for([
  ['a cut-off file', '{\n"model": "opus",\n', /line 3/],
  ['a comment', '{\n// mine\n}', /line 2/],
  ['a list', '[]', /JSON object/],
  ['hooks of another shape', '{"hooks": []}', /"hooks" is not an object/],
  ['a repeated key', '{"hooks": {}, "hooks": {}}', /"hooks" twice/],
  ['UTF-16', Buffer.from('\ufeff{}', 'utf16le'), /utf-8/i],
] as const)('it refuses %s, and changes nothing', async ([, before, cause]) => {
  const { home, settings, run } = newHome(before)
  const { code, stderr } = await run('advisor', 'install', '--yes')
  expect([code, stderr]).toEqual([1, expect.stringContaining(settings)])
  expect(stderr).toMatch(cause)
  expect(readFileSync(settings)).toEqual(Buffer.from(before))
  expect(readdirSync(home, { recursive: true })).toHaveLength(2)
})

test('the commands run from a folder whose name a shell would trip over', async () => {
  const { home, advisor, run, parsed } = newHome(undefined, `Zoë "O'Neil" $HOME \`id\` \\ & (1) #;*`)
  await advisor('install', '--statusline')
  const input = JSON.stringify({ session_id: 's', transcript_path: join(home, 's.jsonl'), cwd: home })
  const line = execSync(parsed().statusLine.command, { input, env: { HOME: home }, encoding: 'utf8' })
  expect(line).toContain('0 compactions')
  const { stdout } = await run('doctor')
  expect(stdout).toMatch(/ok +The hook in .* runs/)
  expect(stdout).not.toMatch(/(warn|FAIL) .*hook/)
})

test("a link stays a link, and the user's status line and skill stay theirs", async () => {
  const { home, settings, advisor, read, parsed } = newHome()
  const [real, skill] = [join(home, 'dotfiles.json'), join(home, '.claude/skills/strategic-compact/SKILL.md')]
  const statusLine = { type: 'command', command: 'my-line' }
  put(real, { statusLine })
  chmodSync(real, 0o664)
  put(skill, 'Mine.')
  symlinkSync(real, settings)
  expect((await advisor('install', '--statusline')).stderr).toMatch(/Your status line[^]*Your own/)
  expect(parsed(real)).toEqual({ statusLine, hooks: expect.anything() })
  await advisor('uninstall')
  expect([parsed(real), read(skill)]).toEqual([{ statusLine }, 'Mine.'])
  expect([lstatSync(settings).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o664])
})

test("a project's install is its own, and outlives the user's", async () => {
  const { home, advisor, run, parsed } = newHome()
  const project = join(home, 'shop')
  mkdirSync(project)
  await advisor('install', '--project', 'shop')
  expect(existsSync(join(home, '.claude'))).toBe(false)
  expect(parsed(join(project, '.claude/settings.local.json')).hooks.Stop).toHaveLength(1)
  await advisor('install')
  expect((await advisor('uninstall')).stderr).toContain(`still installed in ${project}`)
  expect((await run('doctor')).stdout).toMatch(/ok +The hook in .*settings\.local\.json runs/)
  await advisor('uninstall', '--project', project)
  expect(readdirSync(project)).toEqual([])
})

test("it installs where the client's config folder has been moved to", async () => {
  const moved = homeWith()
  const { home, advisor } = newHome(undefined, 'home', { CLAUDE_CONFIG_DIR: moved })
  await advisor('install', '--mcp')
  expect(readdirSync(moved).sort()).toEqual(['.claude.json', 'settings.json', 'skills'])
  expect(readdirSync(home)).toEqual(['data'])
})

test('doctor fails for a hook that does not run, and installing again mends it', async () => {
  const { home, advisor, run } = newHome()
  expect((await run('doctor')).stdout).toContain('not installed')
  await advisor('install')
  rmSync(join(home, 'data/advisor/bin/saver.cjs'))
  expect(await run('doctor')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAIL +The hook .* does not run: .*saver.*advisor install/),
  })
  expect((await advisor('install')).stdout).toContain('Updated the hook')
  expect((await run('doctor')).code).toBe(0)
})

test('--agent takes the spellings of the filter, and refuses what is no agent', async () => {
  const { home, advisor, run } = newHome()
  expect(await run('advisor', 'install', '--yes', '--agent', 'clod')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('There is no agent "clod"'),
  })
  expect((await run('advisor', 'install', '--yes', '--agent', 'codex', '--project')).stderr).toContain(
    '--project is only for Claude Code',
  )
  expect(readdirSync(home)).toEqual([])
  expect((await advisor('install', '--agent', 'Claude Code')).stdout).toContain('Installed in Claude Code.')
  await advisor('uninstall', '--agent', 'claude')
  expect(readdirSync(home)).toEqual(['data'])
})

test("doctor counts only the agent's own calls as seen working", async () => {
  const { home, advisor, run, parsed } = newHome()
  await advisor('install')
  await run('doctor')
  expect((await run('doctor')).stdout).toMatch(/note +Claude Code: the hook is installed.* not yet seen/)
  const call = { session_id: 's', transcript_path: 's.jsonl', cwd: home, hook_event_name: 'SessionStart' }
  execSync(parsed().hooks.Stop[0].hooks[0].command, { input: JSON.stringify(call), env: { HOME: home } })
  expect((await run('doctor')).stdout).toMatch(/ok +Claude Code: the hook is installed.* last seen working/)
})

test('it asks once for all the agents found, goes on past a broken one, and uninstalls one or all', async () => {
  const { home, advisor, run } = newHome()
  for (const name of ['.codex', '.copilot']) mkdirSync(join(home, name))
  put(join(home, '.gemini/settings.json'), '{"cut')
  expect(await run('advisor', 'install', '--yes')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /Installed in Codex and Copilot CLI\..*\nCodex runs the hook only once you trust it/,
    ),
    stderr: expect.stringContaining('Gemini CLI is left as it is'),
  })
  expect(readdirSync(home).sort()).toEqual(['.codex', '.copilot', '.gemini', 'data'])
  rmSync(join(home, '.gemini'), { recursive: true })
  expect((await advisor('install')).stdout).toContain('Already installed')

  await advisor('uninstall', '--agent', 'CODEX')
  const { code, stdout } = await run('doctor')
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/Codex: the hook is not installed[^]*tidemark\.json runs/),
  ])
  await advisor('uninstall')
  expect(['.codex', '.copilot'].flatMap((name) => readdirSync(join(home, name)))).toEqual([])
})
