/** Machines that sync through the real push and pull, with a database held in memory. */
import { indexWith } from '../../../indexer/src/index-once.ts'
import { pull } from '../../../sync/src/pull.ts'
import { push } from '../../../sync/src/push.ts'
import type { Copy, Machine, Team } from '../../../sync/src/team.ts'
import type { contextOf } from './context.ts'

export function teamInMemory() {
  const machines: Machine[] = []
  const copies: (Copy & { machineId: string; revision: number })[] = []
  const connect = (person: string, canWrite: boolean) =>
    ({
      person,
      canWrite,
      listMachines: async () => structuredClone(machines),
      async addMachine({ id, name, token }) {
        machines.push({ id, name, token, person, position: machines.length, revision: 0 })
      },
      async push(machineId, { nextToken }, pushed) {
        const machine = machines.find(({ id }) => id === machineId) as Machine
        machine.token = nextToken
        for (const copy of pushed) copies.push({ ...copy, machineId, revision: ++machine.revision })
        return true
      },
      pull: async (id, after) => copies.filter((copy) => copy.machineId === id && copy.revision > after),
      listOwnSessions: async (id) => copies.filter((copy) => copy.machineId === id),
      listForgotten: async () => [],
    }) as Partial<Team> as Team

  return async function sync(
    { scratch }: Awaited<ReturnType<typeof contextOf>>,
    person: string,
    machineName: string,
    { canWrite = true } = {},
  ) {
    const team = connect(person, canWrite)
    const settings = { url: '', machineName, exclude: [], projectNames: {}, userPrices: {} }
    const exchange = {
      async before(store) {
        await pull(store, settings, team, () => {})
      },
      async after(store) {
        if (canWrite) await push(store, settings, team)
      },
    }
    await indexWith(exchange, scratch.options, () => {})
  }
}
