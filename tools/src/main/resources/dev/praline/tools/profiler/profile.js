"use strict";

const ROW_HEIGHT = 24;
const MIN_LABEL_SHARE = 0.018;

const flames = document.getElementById("flames");
const details = document.getElementById("details");
const search = document.getElementById("search");
const table = document.getElementById("functions");
const rows = [...table.tBodies[0].rows];
const hint = details.textContent;
const boxes = [...flames.children].map((element) => ({
  element,
  depth: Number(element.dataset.depth),
  start: Number(element.dataset.start),
  total: Number(element.dataset.total),
}));

/** Whether the middle of one box lies within another, which rounding cannot upset. */
function within(inner, outer) {
  const middle = inner.start + inner.total / 2;
  return middle > outer.start && middle < outer.start + outer.total;
}

function zoom(focus) {
  let deepest = 0;
  for (const box of boxes) {
    const outer = box.depth < focus.depth;
    const share = outer ? 1 : box.total / focus.total;
    const { style, classList } = box.element;
    box.element.hidden = !(outer ? within(focus, box) : within(box, focus));
    classList.toggle("outer", outer);
    classList.toggle("narrow", share < MIN_LABEL_SHARE);
    style.left = `${outer ? 0 : (100 * (box.start - focus.start)) / focus.total}%`;
    style.width = `${100 * share}%`;
    deepest = box.element.hidden ? deepest : Math.max(deepest, box.depth);
  }
  flames.style.height = `${(deepest + 1) * ROW_HEIGHT}px`;
}

/** Marks a function's row and all its boxes. */
function point(number) {
  for (const element of document.querySelectorAll("[data-function]")) {
    element.classList.toggle("pointed", element.dataset.function === number);
  }
}

function find() {
  const wanted = search.value.toLowerCase();
  const matches = (element) => element.textContent.toLowerCase().includes(wanted);
  boxes.forEach(({ element }) => element.classList.toggle("found", wanted !== "" && matches(element)));
  rows.forEach((row) => (row.hidden = !matches(row.cells[0])));
}

function sort(header) {
  const numeric = header.classList.contains("number");
  const descending = header.ariaSort ? header.ariaSort === "ascending" : numeric;
  const compare = (a, b) =>
    numeric ? a.dataset.value - b.dataset.value : a.textContent.localeCompare(b.textContent, "en", { numeric: true });
  rows.sort((a, b) => compare(a.cells[header.cellIndex], b.cells[header.cellIndex]) * (descending ? -1 : 1));
  rows.forEach((row) => table.tBodies[0].append(row));
  [...header.parentElement.cells].forEach((cell) => (cell.ariaSort = null));
  header.ariaSort = descending ? "descending" : "ascending";
}

for (const box of boxes) {
  box.element.style.top = `${box.depth * ROW_HEIGHT}px`;
  box.element.style.setProperty("--hue", 8 + ((box.element.dataset.function * 19) % 47));
  box.element.addEventListener("click", () => zoom(box));
}
for (const header of table.tHead.rows[0].cells) {
  header.addEventListener("click", () => sort(header));
}
for (const type of ["mouseover", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    point(target.closest("[data-function]")?.dataset.function);
    details.textContent = target.classList.contains("box") ? target.title : hint;
  });
}
search.addEventListener("input", find);
if (boxes.length > 0) {
  document.addEventListener("keydown", ({ key }) => key === "Escape" && zoom(boxes[0]));
  zoom(boxes[0]);
}
