/** Runs the fair comparison and the knee on simulated worlds with known truth. Exits 1 if a threshold is missed. */
import { CHECKS, runCheck } from '../packages/analysis/test/compare/worlds/acceptance.ts'

const RUN_COUNT = 400

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

console.log(`${RUN_COUNT} seeded runs a row. Shares are of the runs with enough data to be tested.\n`)
console.log('| Check | Sessions | Tested runs | Reached | Accept | Result |')
console.log('| --- | ---: | ---: | ---: | --- | --- |')
for (const check of CHECKS) {
  const { name, sessionCount, accept } = check
  const { testableCount, share, isMet } = runCheck(check, RUN_COUNT)
  const limit = 'atMost' in accept ? `≤ ${percent(accept.atMost)}` : `≥ ${percent(accept.atLeast)}`
  console.log(
    `| ${[name, sessionCount, testableCount, percent(share), limit, isMet ? 'met' : 'MISSED'].join(' | ')} |`,
  )
  if (!isMet) process.exitCode = 1
}
