/** The page's style sheet. A test holds its colours to the dashboard's. Paper is always light. */
export const STYLE = `
:root { color-scheme: light; --page: #f7f7f4; --card: #ffffff; --wash: #f1f2f2; --line: #e2e3e3; --ink: #111c2e;
  --muted: #586274; --context: #1c63d5; --round: #6d3fd9; --round-soft: #a07ff0; --cache-miss: #a55600; --rest: #858e9d }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --page: #0a111d; --card: #101927; --wash: #182334; --line: #243044; --ink: #e9eef6;
    --muted: #9aa7bb; --context: #6aa9ff; --round: #b69cff; --round-soft: #7c5ce0; --cache-miss: #f0b14a; --rest: #6b7990 }
}
* { box-sizing: border-box; margin: 0; padding: 0 }
body { max-width: 1008px; margin: auto; padding: 24px; background: var(--page); color: var(--ink);
  font: 14px/20px Inter, system-ui, sans-serif; overflow-wrap: break-word }
h1, h2, h3, b { font-size: inherit; font-weight: 600 }
h1 { margin: 8px 0; font-size: 32px; line-height: 40px; text-wrap: balance }
.brand { display: flex; gap: 8px; align-items: center; font-weight: 600 }
.brand path + path { stroke: var(--round) }
.muted, h2, dt, thead, figcaption span, footer, .note { color: var(--muted) }
dt, thead, figcaption span, footer, .note { font-size: 12px; line-height: 16px }
.finding, .figure { font-size: 20px; line-height: 28px; font-weight: 600 }
.panel { margin: 24px 0; padding: 24px; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
.panel > * + * { margin-top: 16px }
.panel > .finding { margin-top: 4px }
.introduction { margin: 8px 0 }
footer p + p { margin-top: 8px }
dl, .points { display: grid; grid-template-columns: repeat(auto-fit, minmax(128px, 1fr)); gap: 16px 24px }
.points { grid-template-columns: repeat(auto-fit, minmax(184px, 1fr)) }
.points > div > * + * { margin-top: 4px }
.points blockquote { margin-top: 8px; padding: 8px; border-radius: 6px; background: var(--wash); font-size: 12px; line-height: 16px }
figcaption { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: baseline }
figcaption b { margin-right: auto }
.plot { padding: 16px 32px 24px 48px }
svg { overflow: visible }
.plot svg, td svg { display: block }
text { fill: var(--muted); font-size: 12px }
line { stroke: var(--line) }
.context { color: var(--context) } .round { color: var(--round) } .round-soft { color: var(--round-soft) }
.cache-miss { color: var(--cache-miss) } .rest { color: var(--rest) }
rect, path { fill: currentColor }
.estimated { fill-opacity: 0.3; stroke: currentColor; stroke-dasharray: 3 2 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 4px 0 4px 16px; font-weight: 400; text-align: right; white-space: nowrap }
tbody tr { border-top: 1px solid var(--line) }
th:first-child { width: 30%; padding-left: 0; text-align: left; white-space: normal; overflow-wrap: anywhere }
.bar ~ * { width: 96px }
td:last-child { font-weight: 600 }
bdi { overflow-wrap: anywhere }
@media screen and (max-width: 600px) {
  body, .panel { padding: 16px }
  h1 { font-size: 20px; line-height: 28px }
  th, td { padding-left: 8px }
  th:first-child { width: 50% }
  .bar { width: 20% }
  .bar ~ * { width: auto }
  tr:has(> :nth-child(5)) .bar { display: none }
  figcaption b { width: 100% }
  .plot { padding-right: 24px }
}
@page { margin: 16mm }
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 12px; line-height: 18px }
  h1 { font-size: 20px; line-height: 28px }
  .finding { font-size: 14px; line-height: 20px }
  .panel { margin: 16px 0; padding: 16px 0 0; border-width: 1px 0 0; border-radius: 0 }
  th, td { padding-block: 2px }
  .panel, footer { break-inside: avoid }
}
`
