const board = document.getElementById("board");
const headings = [...board.tHead.rows[0].cells];
const byName = new Intl.Collator(undefined, { numeric: true }).compare;
headings.forEach((heading, column) => heading.addEventListener("click", () => {
  const before = heading.getAttribute("aria-sort");
  const descending = before ? before === "ascending" : "bestFirst" in heading.dataset;
  headings.forEach((each) => each.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const compare = (left, right) =>
    "order" in left.dataset ? left.dataset.order - right.dataset.order : byName(left.textContent, right.textContent);
  const rows = [...board.tBodies[0].rows];
  rows.sort((left, right) => (descending ? -1 : 1) * compare(left.cells[column], right.cells[column]));
  board.tBodies[0].append(...rows);
}));
addEventListener("keydown", (event) => {
  if (event.key === "Escape") location.hash = "!";
});
