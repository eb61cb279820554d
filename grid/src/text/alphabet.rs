//! Classifies the characters of pasted text: data, separators, comments and arrows.

/// The kind of one segment of a line. A segment is a token, a word or a marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A number, or a run of the puzzle's symbols.
    Data,
    /// A word, or a token with a typo, such as `4a`.
    Other,
    /// `=>` or a similar arrow, which introduces an expected answer.
    Arrow,
    /// The start of a comment, or of a remark such as `<- top`.
    Comment,
    /// The end of the line or of the text.
    End,
}

/// The characters that a puzzle's cells are written in. Whole numbers are always data too.
#[derive(Clone, Copy, Debug)]
pub(super) struct Alphabet<'a>(pub &'a str);

pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// How many lines end in `text`.
pub(super) fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    let count = |wanted| bytes.iter().filter(|&&byte| byte == wanted).count();
    let pairs = bytes.iter().zip(bytes.iter().skip(1));
    count(b'\n') + count(b'\r') - pairs.filter(|&(&a, &b)| (a == b'\r') & (b == b'\n')).count()
}

/// Characters that take no room on the screen. They neither join nor separate tokens.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}')
}

/// Any kind of space within a line.
pub(super) fn is_space(c: char) -> bool {
    (c.is_whitespace() && !is_line_break(c)) || is_invisible(c) || c == '\u{3164}'
}

pub(super) fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';' | '，' | '、')
}

/// The first 16 KiB of `rest`, which is more than any valid token. Each line is scanned several
/// times, so without this limit a file that is one huge word would be slow to refuse.
pub(super) fn token_window(rest: &str) -> &str {
    &rest[..rest.floor_char_boundary(1 << 14)]
}

/// The length in bytes of the longest prefix of `text` whose characters all pass `test`.
pub(super) fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}

impl Alphabet<'_> {
    pub fn has(self, c: char) -> bool {
        // Word processors and chats turn three dots into an ellipsis.
        let c = if c == '…' { '.' } else { c };
        self.0.chars().any(|symbol| symbol == c)
    }

    /// Whether `c` separates tokens: a space, a comma, a table's `|` or a quotation mark.
    pub fn separates(self, c: char) -> bool {
        (is_space(c) || is_comma(c) || matches!(c, '|' | '"' | '\'' | '`')) && !self.has(c)
    }

    /// The kind and the length of the segment that `rest` starts with.
    pub fn scan(self, rest: &str) -> (Kind, usize) {
        if rest.is_empty() || rest.starts_with(is_line_break) {
            return (Kind::End, 0);
        }
        for len in [number(rest), run(rest, |c| self.has(c) || is_invisible(c))] {
            if len > 0 && self.ends_token(&rest[len..]) {
                return (Kind::Data, len);
            }
        }
        if let len @ 1.. = self.arrow(rest) {
            return (Kind::Arrow, len);
        }
        let kind = if self.starts_comment(rest) { Kind::Comment } else { Kind::Other };
        (kind, run(rest, |c| !self.separates(c) && !is_line_break(c)))
    }

    /// The length of the comment or quotation marker that `line` starts with, or 0.
    pub fn marker(self, line: &str) -> usize {
        let line = token_window(line);
        let Some(first) = line.chars().next().filter(|&c| !self.has(c)) else { return 0 };
        match first {
            // A horizontal line in a table, such as `|---|` or `+-+`.
            '|' | '+'
                if line.trim_start_matches([first, ' ', ':']).starts_with("--")
                    || line[1..].starts_with("-+")
                    || line[1..].starts_with("-|") =>
            {
                run(line, |c| "|+-: ".contains(c))
            }
            '/' if line.starts_with("//") || line.starts_with("/*") => {
                run(line, |c| matches!(c, '/' | '*' | '!') && !self.has(c))
            }
            '>' => run(line, |c| c == '>' || c == ' '),
            '#' | '*' | '%' => run(line, |c| c == first),
            // One dash before a digit is a minus sign, and dashes before `>` are an arrow.
            '-' if self.arrow(line) == 0 && number(line) == 0 => run(line, |c| c == '-'),
            'R' | 'r' if line.get(..4).is_some_and(|s| s.eq_ignore_ascii_case("rem ")) => 3,
            _ => 0,
        }
    }

    fn ends_token(self, rest: &str) -> bool {
        let mut chars = rest.chars();
        let is_apart = chars.next().is_none_or(|c| is_line_break(c) || self.separates(c));
        // The mark in `1>6` or `1#6` is a typo within a number, and starts no remark.
        is_apart
            || (chars.next().and_then(digit).is_none()
                && (self.arrow(rest) > 0 || self.starts_comment(rest)))
    }

    fn starts_comment(self, rest: &str) -> bool {
        ["//", "/*", "*/", "#", "<", "←"].iter().any(|start| rest.starts_with(start))
            && !rest.starts_with(|c| self.has(c))
    }

    /// The length of the arrow that `rest` starts with, or 0.
    fn arrow(self, rest: &str) -> usize {
        let is_head = |c| matches!(c, '=' | '>' | '〉' | '→' | '⇒' | '⟶' | '➡' | '➔' | '▶');
        let len = run(rest, |c| (is_head(c) || c == '-') && !self.has(c));
        // Dashes after the head belong to what follows: `=>-1`.
        rest[..len].trim_end_matches('-').len()
    }
}

/// The value of a digit, which may be in the wide form that Korean keyboards can type.
pub(super) fn digit(c: char) -> Option<u32> {
    if matches!(c, '０'..='９') { Some(c as u32 - '０' as u32) } else { c.to_digit(10) }
}

/// The length of the number that `rest` starts with, or 0. It includes any fraction, so that `2.5`
/// is refused as a cell rather than skipped as a title.
pub(super) fn number(rest: &str) -> usize {
    let signed = |from: usize| from + usize::from(rest[from..].starts_with(['-', '+']));
    let digits = |from: usize| {
        digit(rest[from..].chars().next()?)?;
        Some(from + run(&rest[from..], |c| digit(c).is_some() || is_invisible(c)))
    };
    let Some(mut len) = digits(signed(0)) else { return 0 };
    if rest[len..].starts_with('.') {
        len = digits(len + 1).unwrap_or(len);
    }
    if rest[len..].starts_with(['e', 'E']) {
        len = digits(signed(len + 1)).unwrap_or(len);
    }
    len
}
