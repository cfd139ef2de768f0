// A table of text boxes that grows as it is filled or pasted into. See dataset/typed_table.py for the other half.

// What a spreadsheet copies: cells parted by tabs, in quotes if they hold a tab or a line break.
function pastedRows(text) {
  const rows = [[]]
  for (const [, quoted, bare, end] of text.replace(/\r?\n$/, "").matchAll(/(?:"((?:[^"]|"")*)"|([^\t\r\n]*))(\t|\r\n?|\n|$)/g)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare)
    if (!end) break
    if (end !== "\t") rows.push([])
  }
  return rows
}

function build(parent) {
  const frame = parent.appendChild(Object.assign(document.createElement("div"), { className: "cells" }))
  const table = frame.appendChild(document.createElement("table")), grid = { rows: [], edits: new Set() }
  const box = (i, j) => table.rows[i]?.cells[j]?.firstChild
  const place = input => [input.closest("tr").rowIndex, input.parentElement.cellIndex]

  // There is always a spare row and a spare column.
  grid.draw = () => {
    const width = grid.rows.reduce((most, row) => Math.max(most, row.length), 2) + 1
    if (grid.rows.length * (width - 1) > grid.most) return
    for (let i = 0; i < Math.max(grid.rows.length + 1, table.rows.length); i++) {
      const row = table.rows[i] ?? table.insertRow()
      for (let j = 0; j < Math.max(width, row.cells.length); j++) {
        if (!box(i, j)) row.insertCell().append(Object.assign(document.createElement("input"), { ariaLabel: `Row ${i + 1}, column ${j + 1}`, autocapitalize: "off" }))
        if (box(i, j).value !== (grid.rows[i]?.[j] ?? "")) box(i, j).value = grid.rows[i]?.[j] ?? ""
      }
    }
  }

  function put(cells, [top, left]) {
    while (grid.rows.length < top + cells.length) grid.rows.push([])
    cells.forEach((row, i) => row.forEach((cell, j) => (grid.rows[top + i][left + j] = cell)))
    grid.draw()
  }

  let pause

  function send() {
    clearTimeout(pause)
    const name = String(Math.random())
    grid.edits.add(name)
    grid.send("edit", { name, rows: grid.rows.map(row => Array.from(row, cell => cell ?? "")) })
  }

  table.oninput = ({ target }) => {
    put([[target.value]], place(target))
    grid.isBlank = false
    clearTimeout(pause)
    pause = setTimeout(() => table.isConnected && send(), 900)
  }
  table.onchange = send
  table.onpaste = event => {
    const text = event.clipboardData.getData("text")
    if (!/[\t\n]/.test(text)) return
    event.preventDefault()
    // A whole table takes the sample's place, and Python finds its separator.
    if (grid.isBlank && text.trim().includes("\n")) return grid.send("edit", { name: String(Math.random()), text })
    put(pastedRows(text), place(event.target))
    send()
  }
  table.onkeydown = event => {
    const [i, j] = place(event.target), down = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!down || event.isComposing) return
    event.preventDefault()
    box(i + down, j)?.focus()
    box(i + down, j)?.select()
  }
  return grid
}

export default function ({ data, parentElement, setStateValue }) {
  const grid = (parentElement.grid ??= build(parentElement)), given = JSON.stringify(data.rows)
  Object.assign(grid, { send: setStateValue, most: data.most })
  grid.isBlank = data.is_blank
  // Python's account of our own edit may be older than what has been typed since.
  if (!grid.edits.has(data.edit) && given !== grid.given) {
    grid.rows = JSON.parse(given)
    grid.draw()
  }
  grid.given = given
}
