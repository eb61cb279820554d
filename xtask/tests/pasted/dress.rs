//! Dresses judge input as people paste and save it.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

/// One random choice for each way in which a text can differ from the clean one.
#[derive(Clone, Debug)]
pub struct Dress {
    title: &'static str,
    fenced: bool,
    answer: &'static str,
    marker: &'static str,
    indent: &'static str,
    separator: &'static str,
    line_end: &'static str,
    encoding: Encoding,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    MarkedUtf8,
    Utf16Little,
    Utf16Big,
    Cp949,
}

pub fn dresses() -> impl Strategy<Value = Dress> {
    use Encoding::*;
    let choices = (
        select(
            &["", "예제 입력 2\n", "case 7:\n", "[BOJ 12100] 2048 (Easy)\nInput\n", "1번 반례\n"][..],
        ),
        any::<bool>(),
        select(
            &[
                "",
                "\n",
                " => 16",
                "\n-> 2",
                "\n답 : 4\n",
                "\n예제 출력 2\n..\nx.\n",
                "\nexpected\n8",
            ][..],
        ),
        select(&["", "", "//", "# ", " * ", "> "][..]),
        select(&["", "    ", "\t", "\u{3000}"][..]),
        select(&[" ", "   ", "\t", ",", ", ", ";", "\u{3000}", "\u{A0}", " \u{200B}"][..]),
        select(&["\n", "\r\n", "\r", " \n", "\n\n"][..]),
        select(&[Utf8, MarkedUtf8, Utf16Little, Utf16Big, Cp949][..]),
    );
    choices.prop_map(|(title, fenced, answer, marker, indent, separator, line_end, encoding)| {
        Dress { title, fenced, answer, marker, indent, separator, line_end, encoding }
    })
}

impl Dress {
    /// Dresses lines of tokens that are apart by spaces.
    pub fn plain(&self, text: &str) -> Vec<u8> {
        self.code(&text.replace(' ', self.separator))
    }

    /// Dresses a text whose separators must stay as they are.
    pub fn code(&self, text: &str) -> Vec<u8> {
        let Self { title, answer, marker, indent, line_end, .. } = self;
        let body = if self.fenced { format!("```\n{text}\n```") } else { text.to_owned() };
        let whole = format!("{title}{body}{answer}");
        let text = whole.split('\n').map(|line| format!("{indent}{marker}{line}")).join(line_end);
        let marked = format!("\u{FEFF}{text}");
        match (self.encoding, encoding_rs::EUC_KR.encode(&text)) {
            (Encoding::Cp949, (bytes, _, false)) => bytes.into_owned(),
            (Encoding::Utf8 | Encoding::Cp949, _) => text.clone().into_bytes(),
            (Encoding::MarkedUtf8, _) => marked.into_bytes(),
            (Encoding::Utf16Little, _) => {
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            (Encoding::Utf16Big, _) => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// How a language writes a board: what comes before it, around each row, and after it.
#[derive(Clone, Debug)]
pub struct Literal {
    parts: [&'static str; 4],
    comma: &'static str,
    row_break: &'static str,
    trailing_commas: bool,
}

pub fn literals() -> impl Strategy<Value = Literal> {
    const LANGUAGES: &[[&str; 4]] = &[
        ["[", "[", "]", "]"],
        ["board\tresult\n[", "[", "]", "]\t2"],
        ["print(solution2([", "[", "]", "]))"],
        ["const b1 = [", "[", "]", "];"],
        ["assertEquals(2, s1.solution(new int[][] {", "{", "}", "}));"],
        ["int b[50][50] = {", "{", "}", "};"],
        ["val b2 = arrayOf(", "intArrayOf(", ")", ")"],
        ["let b: Vec<Vec<u32>> = vec![", "vec![", "]", "];"],
    ];
    let breaks = select(&["", "\n", " // row 0, 1\n", " /* [4] */ "][..]);
    (select(LANGUAGES), select(&[",", ", ", " , "][..]), breaks, any::<bool>()).prop_map(
        |(parts, comma, row_break, trailing_commas)| Literal {
            parts,
            comma,
            row_break,
            trailing_commas,
        },
    )
}

impl Literal {
    pub fn write<T: std::fmt::Display>(&self, board: &grid::Board<T>) -> String {
        let ([before, open, close, after], Self { comma, row_break, .. }) = (self.parts, self);
        let last = if self.trailing_commas { "," } else { "" };
        let mut rows =
            board.rows().map(|row| format!("{open}{}{last}{close}", row.iter().format(comma)));
        format!("{before}{}{last}{after}", rows.join(&format!(",{row_break}")))
    }
}
