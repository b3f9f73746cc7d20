/** An outline as one page, which has no script and loads nothing. */
import { createHash } from 'node:crypto'
import { showOnOneLine } from '@tidemark/contract/words/controls'
import { drawDayChart } from './day-chart.ts'
import { type Markup, markup, percent } from './markup.ts'
import type { Bars, Block, Label, Outline, Point, Section, Stat } from './outline.ts'
import { STYLE } from './style.ts'

const POLICY = `default-src 'none'; style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'; base-uri 'none'; form-action 'none'`

const WORDMARK = markup`<p class="brand"><svg aria-hidden="true" width="20" height="16" viewBox="5 7 22 18"><path class="context" d="M5 25v-3c4-1 8-4 11-10v10c4-1 8-4 11-10v13z"/><path d="M6 8h20" stroke-width="2" stroke-linecap="round"/></svg>Tidemark report</p>`

function showLabel(label: Label): Markup {
  return typeof label === 'string' ? markup`${label}` : markup`<bdi>${showOnOneLine(label.name)}</bdi>`
}

function showStat({ label, figure, note }: Stat): Markup {
  return markup`<div><dt>${label}</dt><dd class="figure">${figure}</dd><dd class="note">${note}</dd></div>`
}

function showPoint({ title, subject, text, aside, quote }: Point): Markup {
  return markup`<div><h3>${title}${subject && markup`: ${showLabel(subject)}`}</h3><p>${text}</p>${aside && markup`<p class="muted">${aside}</p>`}${quote && markup`<blockquote>${quote}</blockquote>`}</div>`
}

function showBars({ headers: [first, ...others], color, bars, fullSize }: Bars): Markup {
  const full = fullSize ?? Math.max(...bars.map(({ size }) => size ?? 0))
  const rows = bars.map(({ label, cells, figure, size, isEstimated }) => {
    const bar =
      size !== null &&
      size > 0 &&
      markup`<svg aria-hidden="true" width="100%" height="12"><rect class="${color}${isEstimated && ' estimated'}" width="${percent(size / full)}" height="12" rx="2"/></svg>`
    return markup`<tr><th scope="row">${showLabel(label)}</th><td class="bar">${bar}</td>${[...cells, figure].map((cell) => markup`<td>${cell}</td>`)}</tr>\n`
  })
  return markup`<table><thead><tr><th>${first}</th><td class="bar"></td>${others.map((header) => markup`<th>${header}</th>`)}</tr></thead>\n<tbody>${rows}</tbody></table>`
}

function showBlock(block: Block): Markup {
  if (block.type === 'stats') return markup`<dl>${block.stats.map(showStat)}</dl>`
  if (block.type === 'points') return markup`<div class="points">${block.points.map(showPoint)}</div>`
  return block.type === 'bars' ? showBars(block) : drawDayChart(block)
}

function showSection({ title, finding, blocks, notes }: Section): Markup {
  return markup`<section class="panel"><h2>${title}</h2>${finding && markup`<p class="finding">${finding}</p>`}
${blocks.map(showBlock)}${notes.length > 0 && markup`<p class="note">${notes.join(' ')}</p>`}</section>\n`
}

function showFilter({ label, values }: Outline['filters'][number], place: number): Markup {
  return markup`${place > 0 && ' · '}${label}: ${values.map((value, index) => [index > 0 && ', ', showLabel(value)])}`
}

export function toHtml({ headline, detail, filters, lead, introduction, sections, notes }: Outline): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${{ markup: POLICY }}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tidemark report</title>
<style>${{ markup: STYLE }}</style>
</head>
<body>
<header>${WORDMARK}
<h1>${headline}</h1>
<p class="introduction">${introduction}</p>
<p class="muted">${detail}</p>${filters.length > 0 && markup`<p class="muted">${filters.map(showFilter)}</p>`}</header>
<main>
${lead.length > 0 && markup`<div class="panel">${lead.map(showBlock)}</div>`}
${sections.map(showSection)}</main>
<footer>${notes.map((note) => markup`<p>${note}</p>`)}</footer>
</body>
</html>
`.markup
}
