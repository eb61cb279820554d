// The board as text, and a wrong answer beside the right one.
/* global element, scene */
/* exported boardAsText, compareAnswers */
"use strict";

/**
 * `board` in columns that line up, with their numbers above and those of the rows beside them.
 * Where cells are symbols, a column's number is written downward, to keep the board narrow.
 * @param {number[]} board
 */
function boardAsText(board) {
  const numbers = Array.from({ length: scene.cols }, (_, col) => `${col + 1}`.padStart(`${scene.cols}`.length));
  const digits = numbers[0] ?? "";
  const isNamed = scene.kinds.some((kind) => kind.named);
  const width = isNamed ? scene.kinds.reduce((most, kind) => Math.max(most, kind.label.length), digits.length) : 1;
  /** @type {(heading: string, cells: string[]) => string} */
  const line = (heading, cells) => `${heading.padStart(`${scene.rows}`.length)} | ${cells.map((cell) => cell.padStart(width)).join(" ")}`;
  const headings = isNamed ? [numbers] : [...digits].map((_, place) => numbers.map((number) => number[place]));
  const labels = board.map((kind) => scene.kinds[kind].label);
  const rows = Array.from({ length: scene.rows }, (_, row) => line(`${row + 1}`, labels.slice(row * scene.cols, (row + 1) * scene.cols)));
  return [...headings.map((cells) => line("", cells)), ...rows].join("\n");
}

/**
 * Fills in the section that compares the answers, which must be on show.
 * @param {[string[], string[]]} answers The lines of the right one, and of the wrong one.
 * @returns {string} Its caption.
 */
function compareAnswers(answers) {
  const parts = scene.findings.flatMap((texts) =>
    ["h3", "pre"].map((tag, index) => Object.assign(document.createElement(tag), { textContent: texts[index] })),
  );
  element("findings", HTMLElement).replaceChildren(...parts);
  const panes = ["expected", "actual"].map((id) => element(id, HTMLElement));
  if (answers.every((lines) => lines.length <= 1)) {
    panes.forEach((pane, side) => {
      const className = side ? "differs" : "";
      pane.replaceChildren(Object.assign(document.createElement("p"), { className, textContent: answers[side][0] ?? "" }));
    });
    return scene.words.different;
  }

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
