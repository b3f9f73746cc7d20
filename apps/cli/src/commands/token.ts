import { dataDirOf } from '@tidemark/config/paths'
import { print } from '../terminal/output.ts'
import { loadToken } from '../token.ts'

export async function runToken(flags: { dataDir?: string }): Promise<void> {
  print(await loadToken(dataDirOf(flags)))
}
