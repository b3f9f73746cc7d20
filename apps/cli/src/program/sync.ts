import type { Command } from 'commander'
import { lazily, YES } from './options.ts'

const load = (): Promise<typeof import('../commands/sync.ts')> => import('../commands/sync.ts')

export function addSyncCommands(program: Command): void {
  const sync = program
    .command('sync')
    .description("exchange figures with your other machines, or your team's, through PostgreSQL")
    .option('--dry-run', 'print what would be sent, a session to a line, without connecting')
    .option(...YES)
    .action(lazily(load, 'runSync'))
  sync.command('init').description('set up the database, or upgrade it').action(lazily(load, 'runSyncInit'))
  sync
    .command('leave')
    .description("remove the other machines' sessions from this index")
    .action(lazily(load, 'runSyncLeave'))
}
