// Lists the signs of a step. Each is drawn as it is on the board, on the first cell that has it.
/* global element, BLANK, blankCanvas, paintMoment, paintLine, paintArrowhead */
/* exported drawLegend */
"use strict";

/** @param {Moment} moment */
function drawLegend({ step, before, after }) {
  const legend = element("legend", HTMLElement);
  legend.replaceChildren();
  for (const [kind, mark, meaning] of step.legend) {
    const swatch = document.createElement("canvas");
    legend.appendChild(document.createElement("li")).append(swatch, meaning);
    const [shown, size] = [{ top: 0, left: 0, bottom: 1, right: 1 }, swatch.clientWidth];
    const surface = { ...blankCanvas(swatch), size, shown, labelled: null };
    if (kind === "before" || kind === "after") {
      const [cell] = step[kind].find((marking) => marking.mark === mark)?.cells ?? [];
      // A piece may have landed where the target was, and shows through its mark.
      const landed = step.after.filter((marking) => mark === "target" && !step.heading && marking.cells.includes(cell));
      const isFilled = landed.length > 0 || (kind === "after" && mark !== "gap");
      const alone = { ...BLANK, ghosts: step.ghosts, after: landed.map((marking) => ({ ...marking, cells: [0] })), [kind]: [{ mark, cells: [0] }] };
      paintMoment(surface, { step: alone, before: [before[cell]], after: [isFilled ? after[cell] : 0], progress: 1 });
    } else if (kind === "line") {
      const { down, right } = step.lines.filter((line) => line.kind === mark)[0];
      paintLine(surface, { kind: mark, row: down, col: right, down, right, length: mark === "link" ? 2 : 1.2 }, 1);
    } else if (step.heading) {
      surface.context.translate(size / 2, size / 2);
      surface.context.rotate(Math.atan2(...step.heading));
      surface.context.translate(5, 0);
      paintArrowhead(surface.context, surface.colour("target"), 10);
    }
  }
}
