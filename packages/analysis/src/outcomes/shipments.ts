import type { ItemDetail } from '@tidemark/transcripts/events'
import { labelOf } from './labels.ts'
import { type ShellRun, type ShellStep, shows, stepsOf } from './run.ts'

export type Shipment = { kind: 'push' | 'pull-request' | 'deploy'; label: string }

function findPush({ command }: ShellStep, run: ShellRun, detail: ItemDetail | null): Shipment | null {
  const shownRef = run.signals.get('pushed')?.[0]?.fields.ref
  const ref = shownRef ?? detail?.git?.pushedBranch
  const hasSucceeded = run.succeeded.has(command)
  // A rejection is outweighed only by a ref that moved in a later try, or in a push that exited with 0.
  const isAccepted = shows(run, 'pushRejected')
    ? shownRef !== undefined && (hasSucceeded || stepsOf(run, 'push').at(0)?.command !== command)
    : hasSucceeded || (ref !== undefined && !run.failed.has(command))
  // jj exits with 0 when it has nothing to push.
  if (!isAccepted || (command.program === 'jj' && shows(run, 'commitRefused'))) return null
  return { kind: 'push', label: ref === undefined ? 'Pushed' : `Pushed ${ref}` }
}

function findShipment(step: ShellStep, run: ShellRun, detail: ItemDetail | null): Shipment | null {
  const { command, action } = step
  const hasSucceeded = run.succeeded.has(command)
  const isInDoubt = run.failed.has(command) || shows(run, 'pullRequestRefused')
  switch (action) {
    case 'push':
      return findPush(step, run, detail)
    case 'open-pull-request': {
      const url = run.signals.get('pullRequestUrl')?.[0]?.text ?? detail?.git?.pullRequestUrl
      if (!hasSucceeded && (url === undefined || isInDoubt)) return null
      return { kind: 'pull-request', label: `Opened ${url ?? 'a pull request'}` }
    }
    case 'merge-pull-request': {
      const isMerged = !shows(run, 'pullRequestRefused') && (hasSucceeded || shows(run, 'pullRequestMerged'))
      return isMerged ? { kind: 'pull-request', label: 'Merged a pull request' } : null
    }
    case 'deploy': {
      const isShown = shows(run, 'deployed') && !isInDoubt && !shows(run, 'error', 'runFailed', 'buildFailed')
      return hasSucceeded || isShown ? { kind: 'deploy', label: `Deployed with ${labelOf(command)}` } : null
    }
    default:
      return null
  }
}

export function findShipments(steps: ShellStep[], run: ShellRun, detail: ItemDetail | null): Shipment[] {
  const shipments = steps.flatMap((step) => findShipment(step, run, detail) ?? [])
  return [...new Map(shipments.map((shipment) => [shipment.label, shipment])).values()]
}
