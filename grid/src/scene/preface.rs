//! A document that stands above a page's player, such as the report on a counterexample.

/// One part of it. All its texts are shown as they are.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "it is not an API")]
pub enum Part {
    Heading(String),
    Paragraph(String),
    /// What a program has printed.
    Printed(String),
    /// An input that can be copied, and beside it the right answer and a wrong one, if there was one.
    Case {
        input: String,
        answers: Option<[Titled; 2]>,
    },
    /// A board before a step, and then the right one and a wrong one after it.
    Step([Titled; 3]),
}

/// A title, and the text under it.
pub type Titled = (&'static str, String);
