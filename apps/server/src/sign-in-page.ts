/** What a browser gets without the token. It stands alone, since the dashboard's own files need the token too. */
import { createHash } from 'node:crypto'

const STYLE = `
:root { color-scheme: light dark; --page: #f7f7f4; --card: #fff; --line: #e2e3e3; --ink: #111c2e; --muted: #586274; --failure: #c22b2b }
@media (prefers-color-scheme: dark) {
  :root { --page: #0a111d; --card: #101927; --line: #243044; --ink: #e9eef6; --muted: #9aa7bb; --failure: #ff8585 }
}
body { margin: 0; padding: 48px 16px; background: var(--page); color: var(--ink); font: 14px/20px system-ui, sans-serif }
main { max-width: 448px; margin: auto; padding: 24px; border: 1px solid var(--line); border-radius: 8px; background: var(--card) }
h1 { margin: 0 0 16px; font-size: 20px; line-height: 28px; font-weight: 600 }
label, [role=alert] { font-weight: 600 }
[role=alert] { color: var(--failure) }
form { display: flex; flex-wrap: wrap; gap: 8px; margin: 24px 0 16px }
label { flex-basis: 100% }
input, button { padding: 8px 16px; border: 1px solid var(--muted); border-radius: 6px; font: inherit }
input { flex: 1; min-width: 0; padding-inline: 8px; background: none; color: inherit }
button { border-color: var(--ink); background: var(--ink); color: var(--card); font-weight: 600; cursor: pointer }
small { color: var(--muted); font-size: 12px; line-height: 16px; display: block }
`

/** Lets the content security policy allow this style, and no other inline one. */
export const SIGN_IN_STYLE_SOURCE = `'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`

export function signInPage(wasTokenWrong: boolean): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sign in to Tidemark</title>
<style>${STYLE}</style>
<main>
<h1>Sign in to Tidemark</h1>
${wasTokenWrong ? '<p role="alert">That is not this server’s token.</p>' : ''}
<p>Open the address that Tidemark printed when it started, which ends in <code>?token=…</code>.
Or run <code>tidemark token</code> and paste what it prints.</p>
<form>
<label for="token">Token</label>
<input id="token" name="token" type="password" autocomplete="off" required autofocus>
<button>Sign in</button>
</form>
<small>The token keeps other users of this machine out of your sessions. A demo or a temporary index has its own,
which is only in the printed address.</small>
</main>
</html>`
}
