import { spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { CLIENT_FOLDER, CLIENT_VERSION, findClient } from './find-client.ts'

if (!findClient()) {
  console.error(`The hook's tests run Claude Code ${CLIENT_VERSION}. Installing it (330 MB)…`)
  mkdirSync(CLIENT_FOLDER, { recursive: true })
  spawnSync(
    `npm install --prefix . --ignore-scripts --no-audit @anthropic-ai/claude-code@${CLIENT_VERSION}`,
    {
      cwd: CLIENT_FOLDER,
      shell: true,
      stdio: 'inherit',
    },
  )
}

if (!findClient()) {
  console.error('Could not install Claude Code for this platform.')
  process.exit(1)
}
