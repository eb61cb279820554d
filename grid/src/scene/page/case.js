// A counterexample: its input, what is known of the mistake, and the wrong answer beside the right one.
/* global element, scene, BLANK, WHOLE, blankCanvas, paintMoment */
/* exported showCase */
"use strict";

/** The largest size of a cell in the picture of the first board. */
const THUMBNAIL_CELL_SIZE = 44;

/**
 * Fills in the section of the counterexample, which must be on show.
 * @returns {string} What it shows, in a sentence, if there is anything to add.
 */
function showCase() {
  const [heading, input] = scene.case ?? ["", ""];
  element("verdict", HTMLElement).textContent = heading;
  element("input", HTMLElement).textContent = input;
  element("copy", HTMLElement).textContent = scene.words.copy;
  element("given", HTMLElement).hidden = !scene.case;
  element("answers", HTMLElement).hidden = !scene.answers;
  const parts = scene.findings.flatMap(([sentence, drawing]) => [withText("p", sentence), withText("pre", drawing)]);
  element("findings", HTMLElement).replaceChildren(...parts);
  drawFirstBoard();
  return scene.answers ? compareAnswers(...scene.answers) : "";
}

/** @type {(tag: string, textContent: string, className?: string) => HTMLElement} */
function withText(tag, textContent, className = "") {
  return Object.assign(document.createElement(tag), { textContent, className });
}

function drawFirstBoard() {
  const canvas = element("first-board", HTMLCanvasElement);
  const size = Math.min(canvas.clientWidth / scene.cols, canvas.clientHeight / scene.rows, THUMBNAIL_CELL_SIZE);
  const surface = { ...blankCanvas(canvas), size, shown: WHOLE, labelled: WHOLE };
  paintMoment(surface, { step: BLANK, before: scene.board, after: scene.board, progress: 1 });
}

/** Copies the input. If the browser refuses that, it selects the input for the reader to copy. */
async function copyInput() {
  try {
    await navigator.clipboard.writeText(scene.case?.[1] ?? "");
    element("copy", HTMLElement).textContent = scene.words.copied;
  } catch {
    getSelection()?.selectAllChildren(element("input", HTMLElement));
  }
}

/**
 * Shows the lines of the two answers: cell by cell if the right one is a board, and otherwise as text.
 * @param {string[]} expected
 * @param {string[]} actual
 * @returns {string} A sentence on how they differ.
 */
function compareAnswers(expected, actual) {
  const panes = ["expected", "actual"].map((id) => element(id, HTMLElement));
  if (actual.length && /[^\d]/.test(expected.join("\n"))) return compareCells(panes, [expected, actual]);
  panes[0].replaceChildren(withText(expected.length > 1 ? "pre" : "p", expected.join("\n")));
  panes[1].replaceChildren(withText("p", actual.join("\n") || scene.words.nothing, "differs"));
  return scene.words.different;
}

/**
 * @param {HTMLElement[]} panes
 * @param {string[][]} answers
 * @returns {string} A sentence on how they differ.
 */
function compareCells(panes, answers) {
  const [right, wrong] = answers.map((lines) => lines.map((line) => [...line]));
  const [rows, cols] = [Math.max(right.length, wrong.length), Math.max(...[...right, ...wrong].map((line) => line.length))];
  [right, wrong].forEach((cells, side) => {
    const table = document.createElement("table");
    /** @type {(row: HTMLElement, number: number) => void} */
    const number = (row, number) => row.append(Object.assign(document.createElement("th"), { textContent: `${number || ""}` }));
    const [heading, body] = [table.createTHead().insertRow(), table.createTBody()];
    for (let col = 0; col <= cols; col++) number(heading, col);
    for (let row = 0; row < rows; row++) {
      const line = body.insertRow();
      number(line, row + 1);
      for (let col = 0; col < cols; col++) {
        const cell = Object.assign(line.insertCell(), { textContent: cells[row]?.[col] ?? "" });
        cell.classList.toggle("filled", /[^ .]/.test(cell.textContent));
        cell.classList.toggle("differs", right[row]?.[col] !== wrong[row]?.[col]);
      }
    }
    const [pane, other] = [panes[side], panes[1 - side]];
    pane.replaceChildren(table);
    pane.onscroll = () => other.scrollTo(pane.scrollLeft, pane.scrollTop);
  });

  const differing = panes[0].querySelectorAll("td.differs");
  const first = differing[0];
  if (first instanceof HTMLElement) {
    for (const pane of panes) pane.scrollTo(first.offsetLeft - pane.clientWidth / 2, first.offsetTop - pane.clientHeight / 3);
  }
  return differing.length ? scene.words.differing.replace("{count}", `${differing.length}`) : scene.words.different;
}

element("copy", HTMLElement).addEventListener("click", copyInput);
new ResizeObserver(drawFirstBoard).observe(element("first-board", HTMLElement));
