// A tap on a heading of a practice table groups the rows by that column, or by its given cuts. Another undoes it.

const inOrder = (a, b) => (isNaN(a - b) ? a.localeCompare(b, undefined, { numeric: true }) : a - b)

function group({ target }) {
  const heading = target.closest?.(".paper th:has(button)")
  if (!heading) return
  const table = heading.closest("table"), body = table.tBodies[0], isOn = !heading.ariaSort
  const rows = [...(table.asGiven ??= [...body.rows])]
  const value = row => row.cells[heading.cellIndex].textContent, label = row => row.lastChild.textContent
  const cuts = JSON.parse(heading.firstChild.dataset.cuts)
  const branch = row => (cuts.length && !isNaN(value(row)) ? cuts.filter(cut => value(row) > cut).length : value(row))
  if (isOn) rows.sort((a, b) => inOrder(value(a), value(b)) || inOrder(label(a), label(b)))
  for (const each of heading.parentElement.cells) each.ariaSort = isOn && each === heading ? "ascending" : null
  let groups = 0
  rows.forEach((row, i) => {
    groups += row.classList.toggle("first", isOn && i > 0 && branch(row) !== branch(rows[i - 1]))
    row.classList.toggle("shaded", groups % 2 === 1)
  })
  body.append(...rows)
}

export default function () {
  if (!window.infogainGroups) document.addEventListener("click", (window.infogainGroups = group))
}
