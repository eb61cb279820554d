//! Reads the tests that are files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use engine::problem::{Case, Origin};
use itertools::Itertools;
use languages::cache::Key;

use crate::compare::Comparison;
use crate::fault::{Fault, FaultKind, Faults, Refused};
use crate::layout::Layout;
use crate::metadata::Format;
use crate::suite::{self, Fixed, Input};
use crate::tokens::Tokens;
use crate::{programs, text};

#[derive(Default)]
pub struct Tests {
    pub answered: Vec<Case>,
    /// Those with no answer.
    pub fixed: Vec<Fixed>,
    /// Stand for their names and their texts.
    pub keys: Vec<Key>,
    /// In a Kattis package, how each is compared.
    pub by_input: HashMap<Key, Tokens>,
}

impl Tests {
    pub fn read(
        layout: &Layout,
        format: &Format,
        has_reference: bool,
        faults: &Faults,
    ) -> Result<Self, Refused> {
        let mut tests = Self::default();
        let name = |path: &Path| path.iter().map(|part| part.to_string_lossy()).join("/");
        let read = |path: &PathBuf| {
            let fault =
                |why| Fault { file: name(path), kind: FaultKind::Unreadable(Arc::new(why)) };
            text::read(&layout.files[path]).map_err(|why| faults.add(fault(why), 1)).ok()
        };
        for orphan in &layout.tests.orphans {
            faults.add(Fault { file: name(orphan), kind: FaultKind::NoInput }, 1);
        }
        for test in &layout.tests.tests {
            // A bare `output.txt` is most often where a learner's own program has printed.
            let answer = test
                .answer
                .as_ref()
                .filter(|it| !(has_reference && it.as_os_str() == "output.txt"));
            let answer = answer.map(|it| Some((read(it)?, name(it))));
            let (Some(input), None | Some(Some(_))) = (read(&test.input), &answer) else {
                continue;
            };
            let (file, answer) = (name(&test.input), answer.flatten());
            tests.keys.push(Key::of((&file, &input, &answer)));
            if let Format::Kattis(kattis) = format {
                let tokens = kattis.tokens(Some(&layout.files[&test.input]))?;
                tests.keys.push(Key::of(format!("{tokens:?}")));
                tests.by_input.insert(Key::of(&*input), tokens);
            }
            match answer {
                Some((answer, from)) => {
                    let case = programs::answered(&input, &answer, &from);
                    tests.answered.push(suite::with_origin(case, Origin::Test(file)));
                }
                None => {
                    tests.fixed.push(Fixed { name: file, input: Input::Text(input), answer: None })
                }
            }
        }
        Ok(tests)
    }
}

pub fn check_one_answer_each(tests: &[Case], comparison: &Comparison) -> Result<(), Refused> {
    let mut first_of = HashMap::new();
    for test in tests {
        let first = *first_of.entry(&test.input).or_insert(test);
        if !comparison.accepts(&test.input, &first.expected, &test.expected).unwrap_or(true) {
            let file = |case: &Case| case.answer_from.as_deref().unwrap_or_default().into();
            return Err(Refused::TwoAnswers(file(first), file(test)));
        }
    }
    Ok(())
}
