import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { type Machine, machineOf, NOTHING_NEW, settle, sumViews } from './support/machine.ts'
import { describeWithPostgres } from './support/postgres.ts'
import { sessionOn, truthOf } from './support/sessions.ts'

const REMOTE = 'https://example.com/acme/shop'
const deleteList = ({ options }: Machine) => rmSync(join(options.dataDir, 'forgotten.json'))

describeWithPostgres('forgetting', (server) => {
  async function setUp() {
    const database = await server.createDatabase()
    const [ada, ben] = [await database.addPerson('ada'), await database.addPerson('ben')]
    const machines = [machineOf('laptop', ada), machineOf('desktop', ada), machineOf('box', ben)]
    const sessions = machines.map(({ home }, index) =>
      sessionOn(index + 1, index ? {} : { sessionId: 'nightly-run' }).write(home),
    )
    for (const machine of [...machines, machines[0]]) await machine.sync()
    const expectHeld = async (machine: Machine, ...held) =>
      expect(await machine.totals()).toMatchObject(truthOf(...held))
    return { database, machines, sessions, expectHeld }
  }

  test("erases one's own sessions everywhere and a teammate's only here, until the list is deleted", async () => {
    const { database, machines, sessions, expectHeld } = await setUp()
    const [laptop, desktop, box] = machines
    await box.sync()
    for (const { sessionId } of sessions) await laptop.forget({ session: sessionId })
    expect(await laptop.sync()).toEqual({ ...NOTHING_NEW, erased: 2 })
    // Neither goes again when it goes on.
    sessions[1].prompt('More').reply().write(desktop.home)
    sessions[2].prompt('More').reply().write(box.home)
    expect(await desktop.sync()).toMatchObject({ sent: 0, removed: 1 })
    expect(await box.sync()).toEqual({ ...NOTHING_NEW, sent: 1, removed: 2 })
    await settle(...machines)
    expect((await laptop.totals()).sessionCount).toBe(0)
    await expectHeld(desktop, sessions[1], sessions[2])
    await expectHeld(box, sessions[2])
    expect(await sumViews(database)).toEqual(truthOf(sessions[2]))

    deleteList(laptop)
    await settle(...machines)
    for (const machine of machines) await expectHeld(machine, ...sessions)
    expect(await sumViews(database)).toEqual(truthOf(...sessions))
  })

  test('holds for a copy that another machine sends later, and when that machine deletes its own list', async () => {
    const {
      database,
      machines: [laptop, desktop],
      sessions,
    } = await setUp()
    const copied = sessionOn(4).write(laptop.home).write(desktop.home)
    await laptop.forget({ session: copied.sessionId })
    await laptop.sync()
    expect(await desktop.sync()).toMatchObject({ sent: 1 })
    expect(await laptop.sync()).toEqual({ ...NOTHING_NEW, erased: 1 })
    await desktop.forget({ session: sessions[1].sessionId })
    await desktop.sync()
    deleteList(desktop)
    await settle(desktop)
    expect(await sumViews(database)).toEqual(truthOf(...sessions))
  })

  test("erases a project's sessions of all one's machines, also those not yet pulled", async () => {
    const { database, machines, sessions, expectHeld } = await setUp()
    const [, , theirs] = machines.map((machine, index) =>
      sessionOn(4 + index, { cwd: machine.checkOut('shop', REMOTE) }).write(machine.home),
    )
    const [laptop] = machines
    for (const machine of machines) await machine.sync()
    await laptop.forget({ project: 'acme/shop' })
    expect(await laptop.sync()).toEqual({ ...NOTHING_NEW, erased: 2 })
    await expectHeld(laptop, ...sessions)
    expect(await sumViews(database)).toEqual(truthOf(...sessions, theirs))
  })

  test('gives what a forgotten session shared to its fork on another machine', async () => {
    const { database, machines, sessions, expectHeld } = await setUp()
    const [laptop, , box] = machines
    const fork = sessions[0].fork().prompt('Again').reply().write(box.home)
    await box.sync()
    await laptop.forget({ session: sessions[0].sessionId })
    await settle(laptop, box)
    for (const machine of [laptop, box]) await expectHeld(machine, fork, ...sessions.slice(1))
    expect(await sumViews(database)).toEqual(truthOf(fork, ...sessions.slice(1)))
  })

  test('a role that may no longer write says what is left, and goes on pulling', async () => {
    const {
      database,
      machines: [laptop, , box],
      sessions,
    } = await setUp()
    await database.addPerson('ada', 'read')
    await laptop.forget({ session: sessions[0].sessionId })
    sessionOn(4).write(box.home)
    await box.sync()
    expect(await laptop.sync()).toEqual({
      ...NOTHING_NEW,
      received: 1,
      problem: expect.stringContaining('still holds 1 forgotten session'),
    })
  })
})
