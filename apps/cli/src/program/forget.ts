import type { Command } from 'commander'

export function addForgetCommand(program: Command): void {
  program
    .command('forget')
    .description('erase a session or a project from the index for good, and never index it again')
    .argument('[session]', 'an id or its start')
    .option(
      '--project <project>',
      "every session of this project, also later ones: its folder, or the folder's name",
    )
    .option('--agent <agent>', 'whose session it is, if two agents use the id')
    .option('--yes', 'do not ask first')
    .action(
      async (session: string | undefined, flags: { project?: string; agent?: string }, command: Command) => {
        if (Boolean(session?.trim()) === Boolean(flags.project?.trim()))
          command.error('error: name either a session or a --project')
        if (flags.project && flags.agent)
          command.error('error: a project is forgotten for every agent; leave out --agent')
        await (await import('../commands/forget.ts')).runForget(session, command.optsWithGlobals())
      },
    )
}
