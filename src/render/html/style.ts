export const STYLE = `
:root { color-scheme: light dark; --page: #fff; --card: #f6f8fa; --line: #d1d9e0; --text: #1f2328; --soft: #59636e;
  --skip: #0969da; --run: #d8dee4; --full: #bc4c00; --full-soft: #fbd3b4; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --card: #161b22; --line: #3d444d; --text: #f0f6fc; --soft: #9ba4ae;
    --skip: #4493f8; --run: #30363d; --full: #f0883e; --full-soft: #5a3216; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 62rem; margin: 0 auto; padding: 2.5rem 1.25rem 4rem; }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin: 2.75rem 0 .5rem; font-size: 1.25rem; }
h3 { margin: 0; font-size: 1rem; overflow-wrap: anywhere; }
p { margin: .5rem 0; }
code { font: .875em ui-monospace, monospace; overflow-wrap: anywhere; }
.soft, thead th, dt, .axis { color: var(--soft); }
.tiles { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1.5rem 0 1rem; }
.tiles > div, .causes > li { padding: .9rem 1rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.tiles > div { flex: 1 1 10rem; }
.tiles dt { font-size: .875rem; }
.tiles dd { margin: 0; font-size: .875rem; color: var(--soft); }
.tiles b { display: block; font-size: 2rem; line-height: 1.25; color: var(--text); }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .6rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
thead th { font-size: .875rem; font-weight: 500; }
tr > :first-child { padding-left: 0; text-align: left; }
.words { text-align: left; white-space: normal; overflow-wrap: anywhere; min-width: 11rem; }
.wide { width: 40%; min-width: 6rem; }
.meter { display: block; height: .6rem; border-radius: 3px; background: var(--run); overflow: hidden; }
.meter > span { display: block; height: 100%; background: var(--skip); }
td:not(.wide) > .meter { width: 4.5rem; margin-left: auto; }
.causes { display: grid; gap: .75rem; margin: 1rem 0; padding: 0; list-style: none; }
.causes header, .axis { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
.causes .meter { margin: .5rem 0; }
.causes .meter > span { background: var(--full); }
.causes ul { margin: .5rem 0; padding: 0; list-style: none; columns: 24rem; font-size: .9375rem; }
.causes ul li { display: flex; gap: .6rem; align-items: baseline; break-inside: avoid; }
.causes ul .soft { flex: 0 0 2.5rem; text-align: right; }
figure { margin: 1rem 0 0; }
figcaption { font-weight: 600; }
.plot { display: grid; grid-template-columns: 2.5rem minmax(0, 1fr); gap: 0 .4rem; }
.scale { display: flex; flex-direction: column; justify-content: space-between; text-align: right; line-height: 1; color: var(--soft); }
.scale, .axis { font-size: .75rem; }
.axis { grid-column: 2; }
svg { display: block; width: 100%; height: 6rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.25rem; font-size: .875rem; }
.legend i { display: inline-block; width: .8rem; height: .8rem; margin-right: .35rem; vertical-align: -1px; }
.skip { fill: var(--skip); background: var(--skip); }
.run { fill: var(--run); background: var(--run); }
.full { fill: var(--full-soft); background: var(--full-soft); }
.mark { fill: var(--full); }
i.full { border-bottom: 3px solid var(--full); }
g:hover { opacity: .65; }
details { margin-top: 2.75rem; }
details table { font-size: .875rem; }
details thead th { white-space: normal; }
details td:nth-child(3) { min-width: 18rem; }
details td:nth-child(4) { min-width: 8rem; }
summary { cursor: pointer; font-size: 1.25rem; font-weight: 700; }
@media (forced-colors: active), print { .meter, .legend i, svg { forced-color-adjust: none; print-color-adjust: exact; } }
`;
