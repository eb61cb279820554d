//! Writes a scene as one HTML page that plays it, and needs no other file.
//!
//! The page holds the first board and each step's changes as JSON, which `steps.js` describes.
//! Its scripts share their globals, and each uses only those before it in [`SCRIPTS`].

mod preface;

use std::collections::HashMap;

use itertools::chain;
use serde_json::{Value, json};

use super::picture::{self, PALETTE, TooLarge, escaped, line_name, mark_name};
use super::{Cells, Look, Mark, Scene, Sign, Step};
use crate::Rect;
use crate::lang::pick;

const SCRIPTS: [&str; 9] = [
    include_str!("steps.js"),
    include_str!("camera.js"),
    include_str!("painter.js"),
    include_str!("rulers.js"),
    include_str!("legend.js"),
    include_str!("viewer.js"),
    include_str!("text.js"),
    include_str!("copy.js"),
    include_str!("player.js"),
];

impl Scene<'_> {
    /// The steps as a web page that plays them, and works offline. Needs the feature `draw`.
    ///
    /// # Errors
    /// If the board has more than 65,536 cells, if there are more than 5,000 steps, or if they move
    /// or mark more than 4,000,000 cells.
    pub fn into_html(self) -> Result<String, TooLarge> {
        let Self { title, conclusion, board, look, steps } = self;
        let steps = picture::collect(&board, steps)?;
        // The page refers to pieces by index, because a JavaScript number cannot hold every `u64`.
        let pieces = picture::pieces(&board, &steps);
        let indexes: HashMap<u64, usize> = chain!([&0], &pieces).copied().zip(0..).collect();
        let kinds = pieces.iter().map(|&piece| {
            let (label, named) = (look.label(piece), look.name(piece).is_some());
            json!({ "label": label, "named": named, "tint": look.colour(piece, &PALETTE) })
        });
        let empty = json!({ "label": ".", "named": false, "tint": "" });
        // The page ends on the last board with nothing marked but the answer, unless that is the first board too.
        let end = (!steps.is_empty()).then(|| {
            let end = Step::new(picture::end_caption()).mark_after(Mark::Target, look.answer);
            let mut end = describe(&end.clipped(&board), &look, &indexes);
            end["legend"] = json!([]);
            end["quiet"] = false.into();
            end
        });
        let steps = steps.iter().map(|step| describe(step, &look, &indexes)).chain(end);
        let data = json!({
            "rows": board.height(),
            "cols": board.width(),
            "board": board.cells().iter().map(|piece| indexes[piece]).collect::<Value>(),
            "steps": steps.collect::<Value>(),
            "kinds": chain!([empty], kinds).collect::<Value>(),
            "joined": look.is_joined,
            "heights": look.has_heights,
            "conclusion": conclusion,
            "answer": look.answer.map(|pos| area(Rect::new(pos, pos))),
            "words": words(&look),
        });
        // Fill the template in one pass, so that inserted text is never taken for a placeholder.
        Ok(format!(
            include_str!("page.html"),
            lang = pick("en", "ko"),
            title = escaped(&title),
            no_script = pick(
                "This page needs JavaScript to draw the steps.",
                "과정을 그리려면 JavaScript를 켜야 합니다."
            ),
            preface = preface::html(&look.preface),
            style = include_str!("page.css"),
            data = data.to_string().replace('<', "\\u003c"),
            scripts = SCRIPTS.join("</script>\n<script>\n"),
        ))
    }
}

/// All that the page says of its own. A script fills in the names in braces.
fn words(look: &Look<'_>) -> Value {
    let skipping = pick("Skip steps where nothing happens", "아무 일도 없는 단계 건너뛰기");
    json!({
        "start": picture::start_caption(),
        "back": pick("Back", "이전"),
        "play": pick("Play", "재생"),
        "pause": pick("Pause", "멈춤"),
        "next": pick("Next", "다음"),
        "step": pick("Step", "단계"),
        "steps": pick("Steps", "단계 목록"),
        "skip": look.skipping.unwrap_or(skipping),
        "zoomIn": pick("Zoom in", "확대"),
        "zoomOut": pick("Zoom out", "축소"),
        "whole": pick("Whole board", "전체 보기"),
        "board": pick("The board; it is also given as text below", "보드. 아래에 글자로도 있습니다"),
        "overview": pick("The whole board, with a frame round the part on show", "전체 보드와 지금 보는 부분"),
        "asText": pick("This board as text", "보드를 글자로 보기"),
        "row": pick("row", "행"),
        "height": pick("height", "높이"),
        "cell": match look.has_heights {
            true => pick("row {row}, column {col}, height {height}: {piece}", "{row}행 {col}열, 높이 {height}: {piece}"),
            false => pick("row {row}, column {col}: {piece}", "{row}행 {col}열: {piece}"),
        },
        "empty": pick("empty", "빈칸"),
        "keys": pick(
            "Keys: ← → step, Home End, Space play, + − zoom, 0 whole board, Shift with an arrow pan",
            "단축키: ← → 단계 이동, Home End 처음과 끝, Space 재생, + − 확대와 축소, 0 전체 보기, Shift+방향키 화면 이동"
        ),
        "copied": pick("Copied", "복사됨"),
    })
}

fn describe(step: &Step, look: &Look<'_>, indexes: &HashMap<u64, usize>) -> Value {
    let marks = |marks: &[(Mark, Cells)]| -> Value {
        marks.iter().map(|(mark, cells)| json!([mark_name(*mark), packed(cells)])).collect()
    };
    let lines = step.lines.iter().map(|line| {
        let ((down, right), length) =
            (line.direction.delta(), line.start.map(|it| line.end.row - it.row));
        json!({
            "kind": line_name(line.kind), "row": line.end.row, "col": line.end.col,
            "down": down, "right": right, "length": length,
        })
    });
    let legend = step.legend(look).into_iter().map(|(sign, meaning)| match sign {
        Sign::Mark(mark) => json!(["after", mark_name(mark), meaning]),
        Sign::Ghost(mark) => json!(["before", mark_name(mark), meaning]),
        Sign::Ray => json!(["line", "ray", meaning]),
        Sign::Trail => json!(["line", "trail", meaning]),
        Sign::Link => json!(["line", "link", meaning]),
        Sign::Heading => json!(["heading", "", meaning]),
    });
    json!({
        "caption": step.caption,
        "lines": lines.collect::<Value>(),
        "before": marks(&step.before),
        "cleared": packed(&step.cleared),
        "shifts": step.shifts.iter().map(|shift| json!([packed(&shift.cells), shift.rows, shift.cols])).collect::<Value>(),
        "set": step.set.iter().map(|(pos, piece)| json!([pos.row, pos.col, indexes[piece]])).collect::<Value>(),
        "after": marks(&step.after),
        "heading": step.heading.map(|direction| direction.delta()),
        "quiet": step.is_quiet || !step.changes_board(),
        "spots": step.spots().into_iter().map(area).collect::<Value>(),
        "groups": step.groups().into_iter().map(area).collect::<Value>(),
        "ghosts": step.ghosts().map(|(mark, _)| mark_name(*mark)).collect::<Value>(),
        "extent": step.extent().map(area),
        "legend": legend.collect::<Value>(),
    })
}

fn area(rect: Rect) -> Value {
    let (first, last) = (rect.top_left(), rect.bottom_right());
    json!({ "top": first.row, "left": first.col, "bottom": last.row + 1, "right": last.col + 1 })
}

/// Encodes `cells` as the top, left and width of their bounding box, and a bitmap of that box with
/// six bits per character. A box of 10,000 cells takes 1.7 KB, whichever of them are set.
fn packed(cells: &Cells) -> Value {
    const ZERO: u8 = b'?';
    let Some(bounds) = cells.bounds() else { return json!([0, 0, 1, ""]) };
    let (corner, width) = (bounds.top_left(), bounds.width());
    let mut bitmap = vec![0; (bounds.height() * width).div_ceil(6)];
    for pos in cells.iter() {
        let index = (pos.row - corner.row) * width + pos.col - corner.col;
        bitmap[index / 6] |= 1 << (index % 6);
    }
    let text: String = bitmap.into_iter().map(|six: u8| char::from(ZERO + six)).collect();
    json!([corner.row, corner.col, width, text])
}
