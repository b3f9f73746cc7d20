import { expect, test } from 'vitest'
import { differences } from '../../bench/answers/differences.ts'

const pathsOf = (before, after) => Array.from(differences(before, after), ({ path }) => path)

test('two answers are equal whatever the order of their keys and their sums', () => {
  expect(pathsOf({ usd: 0.1 + 0.2 + 0.3, rows: [null] }, { rows: [null], usd: 0.3 + 0.2 + 0.1 })).toEqual([])
})

test.each([
  [{ rows: ['a', 'b'] }, { rows: ['b', 'a'] }, ['.rows[0]', '.rows[1]']],
  [{ rows: [1] }, { rows: [1, 2] }, ['.rows.length']],
  [{ usd: 1.5 }, { usd: 1.500_000_01 }, ['.usd']],
  [{ atMs: 1_780_000_000_000 }, { atMs: 1_780_000_000_001 }, ['.atMs']],
  [{ usd: null }, { usd: 0 }, ['.usd']],
  [{ gone: null }, { added: null }, ['.gone', '.added']],
  [{ rows: [] }, { rows: {} }, ['.rows']],
])('%j differs from %j', (before, after, paths) => {
  expect(pathsOf(before, after)).toEqual(paths)
})
