// Previews the question that the pointer is on. Each tile comes with Python's figures for it.

function preview({ target }) {
  const board = document.querySelector(".picture [data-way]"), tile = target.closest?.("[data-preview]")
  if (!board || board.dataset.way === "set") return // There a click only picks, and Python previews all that are picked.
  const [question, worth, chance, yes, no] = JSON.parse(tile?.dataset.preview ?? board.dataset.resting), svg = board.closest("svg")
  for (const [name, words] of Object.entries({ question, worth, yes, no })) svg.querySelector(`.${name}`).textContent = words
  svg.querySelector(".chance").setAttribute("width", chance * svg.viewBox.baseVal.width)
  let isAsked = Boolean(tile) && board.dataset.way === "up-to"
  for (const each of board.querySelectorAll(".tile")) {
    each.classList.toggle("asked", isAsked || each === tile)
    if (each === tile) isAsked = false
  }
}

export default function () {
  if (window.infogainTiles) return
  window.infogainTiles = true
  for (const kind of ["pointerover", "focusin"]) document.addEventListener(kind, preview)
}
