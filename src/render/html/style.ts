// Colour never stands alone: each state also has a word, a sign or an underline.

const THEME = `
:root { color-scheme: light dark; --page: #fff; --panel: #f5f6f8; --ink: #1b2028; --dim: #555e6b; --line: #d3d8df; --edge: #7d8693;
  --accent: #0b5cc4; --bad: #b3202c; --bad-wash: #ffe3e2; --good: #136c34; --good-wash: #d9f5e0; --warn: #7a5000; --warn-wash: #fff0c2;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace; }
@media (prefers-color-scheme: dark) {
  :root { --page: #11151b; --panel: #1b212a; --ink: #e6eaf0; --dim: #a3adba; --line: #363f4b; --edge: #778291;
    --accent: #7db7ff; --bad: #ff9a96; --bad-wash: #4a1d21; --good: #77dd96; --good-wash: #143a22; --warn: #f0c562; --warn-wash: #40320e; }
}
.error, .fail, .blocked, .worse, .pane { --tone: var(--bad); --wash: var(--bad-wash); }
.warning, .pending { --tone: var(--warn); --wash: var(--warn-wash); }
.good, .pass, .passed, .better, .pane.expected { --tone: var(--good); --wash: var(--good-wash); }
.notice, .neutral { --tone: var(--dim); --wash: var(--panel); }
.pane.base { --tone: var(--warn); --wash: var(--warn-wash); }`;

const LAYOUT = `
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px 28px; align-items: start; max-width: 1640px; margin: 0 auto; padding: 16px;
  background: var(--page); color: var(--ink); font: 14px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 4px; font-size: 22px; line-height: 1.25; }
h2 { margin: 0 0 6px; font-size: 15px; }
h3 { margin: 14px 0 6px; font-size: 13px; }
p { margin: 4px 0; }
code, pre, .id, .chunks { font: 12.5px/1.5 var(--mono); unicode-bidi: isolate; }
code { padding: 1px 4px; border-radius: 4px; background: color-mix(in srgb, var(--ink) 8%, transparent); white-space: pre-wrap; }
h1 code, h2 code { font-size: .9em; }
header { padding: 12px 16px; border-left: 6px solid var(--tone); border-radius: 6px; background: var(--panel); }
footer, .aside, .gist, .suite-name, dt { color: var(--dim); }
.aside { font-size: 12.5px; font-weight: normal; }
.sign, .outcome { color: var(--tone); }
.command { display: inline-block; max-width: 100%; user-select: all; }
.command > span { display: inline-block; }
.patterns, .figures { margin-bottom: 16px; }
.figures { padding: 12px 14px; border: 1px solid var(--line); border-radius: 6px; }
.figures .patterns { margin: 14px 0 0; }
.jump { display: block; width: fit-content; margin-bottom: 10px; color: var(--accent); }
@media (min-width: 1180px) {
  body { grid-template-columns: minmax(0, 1fr) 320px; padding: 20px 24px; }
  header, footer { grid-column: 1 / -1; }
  .jump:not(:focus) { position: absolute; opacity: 0; pointer-events: none; }
}`;

const CONTROLS = `
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
button, input, select { color: inherit; font: inherit; }
button { padding: 0; border: 0; background: none; text-align: left; }
summary, button:enabled { cursor: pointer; }
details:not(.case) > summary { width: fit-content; padding: 3px 0; color: var(--dim); font-size: 12.5px; }
input, select, .plain { height: 32px; padding: 0 8px; border: 1px solid var(--edge); border-radius: 6px; background: var(--page); }
input::placeholder { color: var(--dim); }
.link { color: var(--accent); text-decoration: underline; }
.row { display: grid; gap: 10px; align-items: center; width: 100%; padding: 3px 6px; border-radius: 4px; }
.row:enabled:hover, .case > summary:hover { background: var(--panel); }
.row b { text-align: right; white-space: nowrap; }
[aria-pressed=true] { background: var(--panel); box-shadow: 0 0 0 2px var(--accent); }
.filters { display: flex; flex-wrap: wrap; gap: 6px 8px; }
.filters label { display: grid; flex: 1 1 96px; grid-template-columns: minmax(0, 1fr); }
.filters .search { flex: 3 1 220px; }
.filters span { color: var(--dim); font-size: 12px; }
.count { margin: 8px 0 4px; scroll-margin-bottom: 40vh; }`;

const CHARTS = `
.pattern { grid-template-columns: minmax(4ch, auto) min(120px, 14%) minmax(0, 1fr); }
.move { grid-template-columns: 15ch minmax(0, 1fr) minmax(5ch, auto); padding-inline: 0; white-space: nowrap; }
.bar { display: flex; height: 10px; }
.bar > span { border-radius: 2px; background: var(--tone); forced-color-adjust: none; }
.ends { display: flex; flex-wrap: wrap; justify-content: space-between; column-gap: 8px; font-size: 12.5px; }
.rate { --tone: var(--dim); }
.rate + .rate { --tone: var(--accent); }
.track { position: relative; height: 14px; margin: 2px 0 6px; border-inline: 1px solid var(--edge); background: var(--panel); forced-color-adjust: none; }
.range, .dot { position: absolute; }
.range { border-inline: 2px solid var(--tone); background: linear-gradient(var(--tone), var(--tone)) center / 100% 2px no-repeat; }
.dot { top: 2px; width: 10px; height: 10px; margin-left: -5px; border-radius: 50%; background: var(--tone); }
.tags { width: 100%; border-collapse: collapse; font-size: 12.5px; }
.tags :is(th, td) { padding: 3px 0 3px 8px; border-bottom: 1px solid var(--line); font-weight: normal; text-align: right; vertical-align: top; }
.tags :is(td, thead th) { white-space: nowrap; }
.tags thead { color: var(--dim); }
.tags th:first-child { padding-left: 0; text-align: left; }`;

const CASES = `
.cards { margin: 8px 0; }
.case { margin-bottom: 6px; border: 1px solid var(--line); border-left: 4px solid var(--tone); border-radius: 6px; }
.case > summary { padding: 6px 10px; }
.case[open] .gist { display: none; }
.gist { display: block; margin: 3px 0 0 16px; font-size: 12.5px; }
.id { font-weight: bold; }
.badge { padding: 1px 7px; border-radius: 9px; background: var(--wash); color: var(--tone); font-size: 12px; font-weight: 600; white-space: nowrap; }
.evidence { padding: 0 12px 4px; }
.differences { margin: 0; padding: 0; list-style: none; line-height: 1.7; }
dl { display: grid; grid-template-columns: 76px minmax(0, 1fr); gap: 3px 8px; margin: 8px 0; }
dd { margin: 0; }
.input { max-height: 10em; overflow: auto; white-space: pre-wrap; unicode-bidi: isolate; }
.panes { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; gap: 10px; margin-top: 8px; }
h4 { margin: 4px 0; font-size: 12.5px; }
pre, .chunks { position: relative; max-height: 28em; margin: 0; padding: 8px; overflow: auto; border-radius: 6px; background: var(--panel); white-space: pre-wrap; }
mark { padding: 0 2px; border-radius: 2px; background: var(--wash); color: var(--tone); font-weight: bold; box-shadow: 0 2px var(--tone); }
.gap { border-left: 3px solid var(--tone); }
.lacking, .word { color: var(--tone); font: italic 600 12px system-ui, sans-serif; }
.word { margin-left: 8px; white-space: nowrap; }
.unseen { margin: 0 1px; padding: 0 2px; border: 1px dashed var(--edge); border-radius: 3px; font-size: 10px; white-space: nowrap; }
.chunks { display: flex; flex-wrap: wrap; gap: 3px; list-style: none; }
.chunks li { padding: 0 2px; border: 1px solid var(--edge); border-radius: 3px; background: var(--page); white-space: break-spaces; }
.chunks li:empty::before { content: "empty"; color: var(--dim); font-style: italic; }
@media (max-width: 720px) {
  body { padding: 10px; }
  h1 { font-size: 19px; }
  input, select { font-size: 16px; }
  .panes { grid-auto-flow: row; }
  dl { display: block; }
  dd { margin-bottom: 4px; }
}`;

export const STYLE = `${THEME}${LAYOUT}${CONTROLS}${CHARTS}${CASES}\n`;
