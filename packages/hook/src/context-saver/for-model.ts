import { escapeControls } from '@tidemark/contract/words/controls'

/** Clients wrap a hook's text in this tag, Copilot CLI with an underscore, so a quotation must not be able to end it. */
export function asForModel(text: string): string {
  return escapeControls(text).replace(/<(?=\/?system[-_]reminder)/gi, '‹')
}
