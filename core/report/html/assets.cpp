#include "core/report/html/markup.h"

namespace contend::html {

std::string_view styleSheet() {
    return R"css(
:root { color-scheme: light dark; --page: #f4f5f8; --card: #fff; --line: #e1e4ea; --text: #1c2130; --muted: #626a7d;
  --good: #12784a; --bad: #c62f3b; --unsure: #9a6100; --broken: #8441bd; --accent: #2a5fdb;
  --c0: #0072b2; --c1: #e69f00; --c2: #009e73; --c3: #cc79a7; --c4: #56b4e9; --c5: #d55e00;
  --c6: #6655bb; --c7: #999933; --c8: #882255; --c9: #44aa99; --c10: #aa4499; --c11: #888 }
@media (prefers-color-scheme: dark) {
  :root { --page: #17191e; --card: #1f2229; --line: #333844; --text: #e4e7ee; --muted: #9aa2b4; --good: #52c78d;
    --bad: #ff8087; --unsure: #e8b24a; --broken: #c79bf2; --accent: #7aa5ff; --c0: #3a9fdc; --c6: #9485e6; --c8: #c95a90 }
}
* { box-sizing: border-box; print-color-adjust: exact }
body { margin: 0; background: var(--page); color: var(--text); font: 14px/1.5 system-ui, sans-serif }
main { max-width: 1180px; margin: auto; padding: 40px 20px; display: flex; flex-direction: column; gap: 16px }
header { padding: 0 4px 8px; overflow-wrap: anywhere }
h1 { margin: 6px 0 0; font-size: 27px; line-height: 1.25; font-weight: 650; letter-spacing: -.01em }
h2, figcaption { margin: 0 0 10px; font-size: 16px; font-weight: 620 }
figcaption { font-size: 14px; overflow-wrap: anywhere }
summary { cursor: pointer }
summary h2 { display: inline; margin-left: 4px }
details[open] summary { margin-bottom: 10px }
section, main > .figures figure { background: var(--card); border: 1px solid var(--line); border-radius: 10px;
  padding: 16px 20px }
section > p:not(.note) { max-width: 90ch; margin: 8px 0 0 }
.subject, .note, footer, output, small, .muted { color: var(--muted) }
.subject { margin: 0 }
.note { margin: 10px 0 0; font-size: 12.5px }
footer { text-align: center; font-size: 12.5px }
.caveats { margin: 16px 0 0; padding: 2px 0 2px 14px; list-style: none; border-left: 3px solid var(--unsure) }
.good { color: var(--good) } .bad { color: var(--bad) } .unsure { color: var(--unsure) }
.scroll { overflow: auto; max-height: 860px }
table { width: 100%; border-collapse: separate; border-spacing: 0 }
th, td { padding: 6px 10px; text-align: left; border-bottom: 1px solid var(--line) }
td { overflow-wrap: break-word; max-width: 70ch }
td[data-v]:not(.n) { white-space: nowrap }
tr:last-child td { border-bottom: 0 }
tr > :first-child { padding-left: 0 } tr > :last-child { padding-right: 0 }
th { position: sticky; top: 0; z-index: 1; background: var(--card); vertical-align: bottom }
th button { all: unset; cursor: pointer; color: var(--muted); font-size: 12.5px; font-weight: 600 }
th button:hover, th[aria-sort] button { color: var(--accent) }
th[aria-sort=ascending] button::after { content: " ↑" } th[aria-sort=descending] button::after { content: " ↓" }
th button:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
.n { text-align: right; font-variant-numeric: tabular-nums }
td.n, span.n { white-space: nowrap }
.controls { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; margin-bottom: 8px }
input, select { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--line);
  border-radius: 6px; padding: 5px 9px; max-width: 260px }
output { margin-left: auto }
.plot { position: relative; display: inline-block; width: 110px; height: 20px; margin-left: 12px; vertical-align: top;
  background: linear-gradient(90deg, transparent calc(var(--o) - .5px), var(--muted) 0 calc(var(--o) + .5px),
    transparent 0) }
.plot::before, .plot::after { content: ""; position: absolute; top: 50%; background: currentColor }
.plot::before { left: var(--l); width: calc(var(--h) - var(--l)); height: 3px; margin-top: -1.5px; opacity: .6 }
.plot::after { left: var(--v); width: 7px; height: 7px; margin: -3.5px; border-radius: 50% }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 330px), 1fr)); gap: 16px }
section .figures { gap: 20px 36px }
figure { margin: 0; min-width: 0; display: flex; flex-direction: column }
figure .note { margin-top: auto; padding-top: 10px }
.chart { display: grid; grid-template-columns: fit-content(35%) 1fr auto; gap: 0 10px; align-items: center;
  font-size: 13px }
.name { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.track { position: relative; display: flex; align-items: center; gap: 1px; height: 26px; min-width: 0 }
.track > span, .track .plot { display: block; width: 100%; height: 26px; margin: 0 }
.track b, .note b { height: 14px; min-width: 2px; border-radius: 3px; background: currentColor }
.note b { display: inline-block; width: 10px; height: 10px; margin: 0 4px 0 8px } .note b:first-child { margin-left: 0 }
.passed { color: var(--good) } .wrong { color: var(--unsure) } .failed { color: var(--bad) }
.broken { color: var(--broken) }
.track small { position: absolute; top: 2px; transform: translateX(-50%); white-space: nowrap; font-size: 11px }
svg { width: 100%; height: 22px; overflow: visible; fill: currentColor; fill-opacity: .5 }
line { stroke: var(--text); stroke-width: 1.5 }
@media (max-width: 760px) { table { width: max-content; min-width: 100% } }
@media print { .scroll { max-height: none } .controls { display: none } }
)css";
}

std::string_view script() {
    return R"js(
const collator = new Intl.Collator(undefined, {numeric: true});
for (const table of document.querySelectorAll("table")) {
  const body = table.tBodies[0], rows = [...body.rows], heads = [...table.querySelectorAll("th")];
  heads.forEach((head, column) => head.addEventListener("click", () => {
    const sign = head.ariaSort === "ascending" ? -1 : 1;
    heads.forEach(other => other.removeAttribute("aria-sort"));
    head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keyed = rows.map(row => {
      const cell = row.cells[column], text = cell.textContent.trim();
      return {row, text, value: Number(cell.dataset.v ?? (text || NaN))};
    });
    // A cell without a number comes last either way.
    keyed.sort((a, b) => isNaN(a.value) - isNaN(b.value) ||
                         sign * (a.value - b.value || collator.compare(a.text, b.text)));
    const sorted = document.createDocumentFragment();
    body.replaceChildren();
    keyed.forEach(entry => sorted.append(entry.row));
    body.append(sorted);
  }));
  const controls = table.closest("section").querySelector(".controls");
  controls?.addEventListener("input", () => {
    const words = controls.querySelector("input").value.toLowerCase().split(/\s+/);
    const labels = [...controls.querySelectorAll("select")].map(menu => menu.value).filter(Boolean);
    for (const row of rows) {
      const text = [...row.cells].map(cell => cell.textContent).join(" ").toLowerCase();
      const own = (row.dataset.l ?? "").split(" ");
      row.hidden = !words.every(word => text.includes(word)) || !labels.every(label => own.includes(label));
    }
    controls.querySelector("output").value = `${rows.filter(row => !row.hidden).length} of ${rows.length}`;
  });
}
)js";
}

} // namespace contend::html
