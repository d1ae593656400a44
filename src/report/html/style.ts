/** The one style sheet. Charts take their colours from its variables, so they follow the reader's dark mode. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fbfaf7; --card: #fff; --ink: #1b2420; --soft: #5b6862; --line: #e1e2dc;
  --main: #23905f; --pale: #a8d8bf; --real: #b4510c; --other: #6681b8; --heat: 52 178 118; --warning: #fcf1dc;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111614; --card: #19201d; --ink: #e9efeb; --soft: #9daba4; --line: #2c3632;
    --main: #3fb981; --pale: #24573f; --real: #ffb25e; --other: #87a2dc; --heat: 26 128 84; --warning: #30281a;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  margin: 0 auto; padding: 2.5rem 1rem; max-width: 54rem; background: var(--page); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: break-word;
  print-color-adjust: exact; -webkit-text-size-adjust: 100%;
}
h1 { margin: .1em 0; font-size: clamp(1.7rem, 6vw, 2.6rem); line-height: 1.15; letter-spacing: -.02em; }
h2 { margin: 0; font-size: 1.35rem; letter-spacing: -.01em; }
h3 { margin: 1.4rem 0 .3rem; font-size: 1rem; line-height: 1.3; }
.team > h3 { font-size: 1.2rem; }
p { margin: .3rem 0 .9rem; }
body > section { margin-top: 2.2rem; padding-top: 1.4rem; border-top: 1px solid var(--line); }
.kicker { margin: 0; color: var(--main); font-size: .8rem; font-weight: 700; letter-spacing: .08em; text-transform: uppercase; }
.lead, small, footer, dt { color: var(--soft); }
small, footer, dt { font-size: .82rem; font-weight: 400; }
footer { margin-top: 2.5rem; }
.real { color: var(--real); }
.caveat { margin: .6rem 0; padding: .5rem .8rem; border-radius: .5rem; background: var(--warning); font-size: .9rem; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .6rem; margin: 1rem 0; }
.tiles > div, pre { padding: .6rem .8rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); }
dd { margin: 0; font-size: 1.15rem; font-weight: 650; line-height: 1.3; }
dd small { display: block; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; font-size: .85rem; }
.columns { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--least, 19rem)), 1fr)); gap: .4rem 2rem; }
.columns.thin { --least: 9.5rem; column-gap: 1.2rem; }
.columns > * { min-width: 0; }
svg { display: block; width: 100%; height: auto; max-width: 26rem; overflow: visible; font-size: 12px; }
svg.wide { display: none; max-width: none; font-size: 13px; }
@media (min-width: 44rem) { svg.wide { display: block; } svg.narrow { display: none; } }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .85rem; }
th, td { padding: .25rem .4rem; text-align: right; }
td { white-space: nowrap; }
th { font-weight: 500; }
thead th { color: var(--soft); font-size: .75rem; line-height: 1.2; vertical-align: bottom; }
tr > :first-child { padding-left: 0; text-align: left; }
.plain tbody tr { border-top: 1px solid var(--line); }
.heat { table-layout: fixed; border-collapse: separate; border-spacing: 1px; min-width: calc(6.5rem + var(--columns) * 1.7rem); }
.heat thead th, .heat td { padding: .22rem 0; text-align: center; }
.heat thead tr > :first-child { width: var(--names, 11rem); }
.heat tbody th { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; padding-block: 0; }
.heat td { border-radius: 3px; background: rgb(var(--heat) / var(--p, 0)); }
.heat td.faint { color: var(--soft); }
.heat td.marked { outline: 2px solid var(--real); outline-offset: -2px; }
.groups .heat { --names: 44%; min-width: 0; font-size: .8rem; }
.heat.dense, .heat.packed { min-width: 0; width: calc(100% - .7rem); font-size: .75rem; }
.heat.packed { border-spacing: 0 1px; }
.heat.packed td { border-radius: 0; }
.heat.packed td, .heat.packed thead th:not(.tick) { font-size: 0; }
.heat.dense thead th, .heat.packed thead th { white-space: nowrap; }
.heat.grid { --names: 2rem; min-width: 0; max-width: 26rem; }
.heat.grid td { padding: .55rem 0; }
@media (max-width: 44rem) {
  body { padding-top: 1.5rem; }
  .heat { --names: 6.6rem; font-size: .72rem; }
  .heat thead th { font-size: .68rem; }
  .heat.upright thead span { writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
  .heat.dense td, .heat.dense thead th:not(.tick) { font-size: 0; }
  .plain { font-size: .78rem; }
  .plain small { display: block; }
  .plain th, .plain td { padding-inline: .4rem 0; }
}
.bars { margin: 0; padding: 0; list-style: none; font-size: .85rem; }
.bars li {
  display: flex; justify-content: space-between; gap: .6rem; padding: .2rem 0 .35rem; line-height: 1.25;
  background: linear-gradient(var(--main) 0 0) 0 100% / calc(var(--p) * 100%) 3px no-repeat,
    linear-gradient(var(--line) 0 0) 0 100% / 100% 3px no-repeat;
}
.bars li + li { margin-top: .25rem; }
.bars span { min-width: 0; }
.bars b { font-weight: 600; white-space: nowrap; }
.choices { display: flex; flex-wrap: wrap; gap: .5rem 1rem; margin: .6rem 0; }
label { max-width: 100%; color: var(--soft); }
select { max-width: 100%; padding: .4rem .6rem; border: 1px solid var(--soft); border-radius: .5rem; background: var(--card); color: var(--ink); font: inherit; font-weight: 600; }
`;
