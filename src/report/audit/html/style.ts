export const STYLE = `
:root { color-scheme: light; --ink: #1c2430; --soft: #566070; --line: #d9dee5; --band: #f5f7fa;
  --open: #dcf2e2; --partly: #f1f7ee; --home: #ffd9a8; --closed: #b42332; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; background: #fff; color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 96rem; margin: 0 auto; padding: 1.5rem clamp(0.75rem, 3vw, 2rem) 3rem; }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin: 2.2rem 0 0.5rem; font-size: 1.2rem; }
h3 { margin: 0; font-size: 1rem; }
p { margin: 0.4rem 0; max-width: 48rem; }
a { color: #174ea6; }
small, .soft { color: var(--soft); font-weight: 400; }
ul { margin: 0; padding: 0; list-style: none; }
table { border-spacing: 0; font-variant-numeric: tabular-nums; }

.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 0.6rem; max-width: 60rem; margin-top: 1.2rem; }
.figures li { padding: 0.6rem 0.8rem; border: 1px solid var(--line); border-radius: 8px; line-height: 1.3; }
.figures b { display: block; font-size: 1.6rem; }
.figures .bad b, .error { color: var(--closed); }

.attention li { max-width: 60rem; margin-top: 0.4rem; padding-left: 0.6rem; border-left: 4px solid var(--closed); overflow-wrap: anywhere; }

.totals { width: 100%; max-width: 60rem; }
.totals th, .totals td { padding: 0.35rem 0.5rem; border-bottom: 1px solid var(--line); text-align: right; }
.totals th:first-child { padding-left: 0; text-align: left; }
.totals thead th { color: var(--soft); font-size: 0.85rem; vertical-align: bottom; }
.totals .share { width: 24%; }
.bar { display: flex; height: 0.9rem; overflow: hidden; border-radius: 3px; }
.bar .all, .dot.all { background: #6fbf85; }
.bar .some, .dot.some { background: #f0a840; }
.bar .none, .dot.none { background: var(--closed); }
.dot { display: inline-block; width: 0.6rem; height: 0.6rem; margin-right: 0.3rem; border-radius: 2px; }

.open { background: var(--open); color: #17602f; }
.partly-closed { background: var(--partly); color: #4a6b45; }
.home-blocked { background: var(--home); color: #663700; }
.closed { background: var(--closed); color: #fff; }
.closed.doubt { background: #f6c9cd; color: #86121f; }
.disputed { box-shadow: inset 0 0 0 2px #5b3fc4; }
.legend { display: flex; flex-wrap: wrap; gap: 0.3rem 1.1rem; margin-bottom: 0.7rem; font-size: 0.85rem; }
.legend b { display: inline-block; min-width: 1.9rem; font-size: 0.75rem; font-weight: 400; line-height: 1.9; text-align: center; }

.scroll { width: fit-content; max-width: 100%; max-height: 88vh; overflow: auto; border: 1px solid var(--line); border-radius: 6px; }
.grid { font-size: 0.72rem; }
.grid td { min-width: 1.45rem; padding: 0 1px; border: solid #fff; border-width: 0 1px 1px 0; text-align: center; }
.grid th { background: #fff; font-weight: 400; }
.grid thead { position: sticky; top: 0; z-index: 2; }
.grid .purposes th { padding: 0.2rem; border-left: 1px solid var(--line); background: var(--band); font-weight: 600; line-height: 1.2; }
.grid .names th { padding: 0.3rem 0; border-bottom: 1px solid var(--line); vertical-align: bottom; }
.grid .names i { display: block; font-style: normal; font-weight: 700; }
.grid .names span { display: inline-block; white-space: nowrap; writing-mode: vertical-rl; rotate: 180deg; }
.grid th[scope="row"], .grid .purposes .corner { position: sticky; left: 0; z-index: 1; padding: 0.2rem 0.5rem; border-right: 1px solid var(--line); border-left: 0; font-size: 0.82rem; text-align: left; vertical-align: bottom; }
.grid th a { display: block; width: max-content; max-width: min(15rem, 36vw); overflow-wrap: anywhere; line-height: 1.3; }
.grid tbody tr:hover th { background: #e8effc; }
.grid tfoot { position: sticky; bottom: 0; z-index: 2; }
.grid tfoot th, .grid tfoot td { border-top: 1px solid var(--line); background: var(--band); font-weight: 600; }
.grid td.failed span { position: sticky; left: min(16.5rem, 42vw); }
.grid td.failed { padding: 0 0.5rem; background: #eceef1; text-align: left; }

.site { max-width: 60rem; padding: 0.8rem 0; border-top: 1px solid var(--line); overflow-wrap: anywhere; break-inside: avoid; content-visibility: auto; contain-intrinsic-size: auto 9rem; }
.site:target { background: #fffbe6; }
.site li { margin-top: 0.3rem; padding-left: 0.6rem; border-left: 4px solid var(--line); font-size: 0.9rem; }
.site .is-closed, .site .is-error { border-color: var(--closed); }
.site .is-home-blocked { border-color: #f0a840; }
.site .is-open, .site .is-partly-closed { border-color: #6fbf85; }
.site .is-other-reading { border-color: #5b3fc4; }

.narrow { display: none; font-size: 0.85rem; }
@media screen and (max-width: 64rem) { .narrow { display: block; } }
@media (max-width: 40rem) {
  .totals { font-size: 0.9rem; }
  .totals small { display: block; }
  .totals thead th + th { width: 3.6rem; padding: 0.35rem 0.3rem; }
  .totals .share, .dot { display: none; }
  .grid th[scope="row"] { padding: 0.2rem 0.3rem; font-size: 0.72rem; }
}
@media print {
  @page { size: landscape; margin: 1cm; }
  main { padding: 0; }
  .scroll { max-height: none; overflow: visible; border: 0; zoom: 0.7; }
  .grid thead, .grid tfoot { position: static; }
}
`;
