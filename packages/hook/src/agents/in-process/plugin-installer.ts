/** Installs a plugin as one file of Tidemark's own, which its client finds by itself. No setting changes. */
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Environment } from '@tidemark/transcripts'
import { asObject, asString, asStrings, isObject, parseJson } from '@tidemark/transcripts/json'
import { changeText } from '../../install/changes.ts'
import { writeCommandLine } from '../../install/command-line.ts'
import { hookCopyPath } from '../../install/hook-copy.ts'
import type { Check, Installer } from '../../install/installer.ts'
import { checkHookCopy, type Trial, tryHook } from '../../install/try-hook.ts'
import { readIfPresent } from '../../state/files.ts'
import { ownEnvironment } from '../environment.ts'
import type { HookCommand, PluginCall } from './call-hook.ts'

/** The client loads plugins from a folder inside its own. */
type PluginHost = {
  agent: string
  findOwnFolder: (environment: Environment) => string
  pluginsFolderName: string
}

const MARK = '// Written by "tidemark advisor install". To remove it: tidemark advisor uninstall'
const COMMAND_LINE = /^const TIDEMARK_HOOK = (.*);$/m

export function pluginInstaller({ agent, findOwnFolder, pluginsFolderName }: PluginHost): Installer {
  const pluginPath = (): string => join(findOwnFolder(ownEnvironment()), pluginsFolderName, 'tidemark.js')
  const readBuilt = (builtHook: string): string =>
    readFileSync(join(dirname(builtHook), `${agent}-plugin.js`), 'utf8')

  /** This event needs no transcript, and starts no index. */
  function prepareTrial(folder: string): Trial {
    const session = {
      agent,
      sessionId: 'trial',
      transcriptPath: '',
      projectFolder: folder,
      windowTokens: null,
    }
    return {
      input: `${JSON.stringify({ session, event: { type: 'before-clear' } } satisfies PluginCall)}\n`,
      isAnswer: (output) => isObject(asObject(parseJson(output)).answer),
    }
  }

  function checkPlugin(path: string, dataDir: string, builtHook: string): Check[] {
    const text = readIfPresent(path)
    if (!text?.includes(MARK)) return []
    const install = { where: path, remedy: `Run: tidemark advisor install --agent ${agent}` }
    const { node, args } = asObject(parseJson(COMMAND_LINE.exec(text)?.[1] ?? ''))
    const command = writeCommandLine(asString(node) ?? '', asStrings(args))
    if (!text.endsWith(readBuilt(builtHook)))
      return [['warn', `${path} was edited, or is not this version's. ${install.remedy}`]]
    return [tryHook(install, command, prepareTrial), ...checkHookCopy(install, [command], dataDir, builtHook)]
  }

  return {
    isPresent: () => existsSync(findOwnFolder(ownEnvironment())),
    settingsPath: pluginPath,
    planInstall({ dataDir, node, built, originals }) {
      const args = [hookCopyPath(dataDir), '--agent', agent, '--data-dir', dataDir]
      const command: HookCommand = { node, args, dataDir }
      const change = changeText(pluginPath(), (before) => {
        if (before !== null && !before.includes(MARK))
          throw new Error(`${pluginPath()} is not Tidemark's file. Rename it, and run the command again.`)
        return `${MARK}\nconst TIDEMARK_HOOK = ${JSON.stringify(command)};\n${readBuilt(built.hook)}`
      })
      const gist = `Tidemark's plugin, which runs: ${writeCommandLine(node, args)}`
      return { changes: [{ ...change, gist }], originals }
    },
    planUninstall: () => [changeText(pluginPath(), (before) => (before?.includes(MARK) ? null : before))],
    check: ({ dataDir, builtHook, installedPaths }) =>
      [...new Set([pluginPath(), ...installedPaths])].flatMap((path) =>
        checkPlugin(path, dataDir, builtHook),
      ),
  }
}
