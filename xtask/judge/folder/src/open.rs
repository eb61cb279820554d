//! Reads a folder, and the files that the user has added to it, into a [`Folder`]. Nothing is built yet.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use engine::problem::{Origin, Statement};
use itertools::{Itertools, chain};

use crate::cache::Key;
use crate::compare::Comparison;
use crate::fault::{Faults, Refused};
use crate::helper::{Environment, Helper, Role};
use crate::layout::{Layout, Test};
use crate::metadata::Metadata;
use crate::problem::Folder;
use crate::programs::{self, Fallible, Programs};
use crate::suite::{self, Fixed, Input};
use crate::text;

/// What the user adds to a folder.
#[derive(Default)]
pub struct Additions {
    /// A right solution, which is preferred to the folder's own.
    pub against: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    /// How far numbers may differ. This takes the place of the folder's checker.
    pub tolerance: Option<f64>,
}

/// The problem called `name` in `folder`. Whatever goes wrong with its programs later is added to `faults`.
pub fn open(
    folder: &Path,
    name: String,
    additions: &Additions,
    faults: Arc<Faults>,
) -> Result<Folder, Refused> {
    let (metadata, mut layout) = (Metadata::of(folder)?, Layout::of(folder)?);
    if metadata.has_no_input {
        layout = Layout {
            references: layout.references,
            checker: layout.checker,
            headers: layout.headers,
            ..Layout::default()
        };
    }
    let statement = Statement {
        name,
        time_limit: metadata.time_limit,
        is_timed_on_baekjoon: metadata.is_timed_on_baekjoon,
        memory_limit_mib: metadata.memory_limit_mib,
        is_function: false,

        needs_pruning: false,
    };
    let headers_key = Key::of(layout.headers.iter().map(|it| fs::read(it).ok()).collect_vec());
    let environment = Environment {
        statement: statement.clone(),
        headers: layout.headers,
        headers_key,
        faults: Arc::clone(&faults),
    };
    let environment = &Arc::new(environment);
    let own = |path: &PathBuf, role| {
        // testcase-ac builds a file with no tag as C++23. Its right solutions were written for Baekjoon's
        // C++17 though, and some go wrong on the longest input under a later standard.
        let is_cpp = role != Role::Solution && path.extension().is_some_and(|it| it == "cpp");
        let tag = metadata.language_tags.get(&text::name(path)).map(String::as_str);
        Helper::new(path, role, tag.or(is_cpp.then_some("cpp23")), environment)
    };
    let added = |path: &PathBuf, role| Helper::new(path, role, None, environment);

    // A compiled solution answers hundreds of inputs much sooner than one that needs a runtime.
    let starts_slowly = |path: &&PathBuf| {
        languages::for_file(path).first().is_none_or(|it| it.mutation.server.is_some())
    };
    let references =
        layout.references.iter().sorted_by_key(starts_slowly).map(|it| own(it, Role::Solution));
    let references: Vec<_> =
        chain!(additions.against.iter().map(|it| added(it, Role::Solution)), references)
            .try_collect()?;
    let generators = layout.generators.iter().map(|it| own(it, Role::Tool));
    let generators: Vec<_> =
        chain!(additions.generator.iter().map(|it| added(it, Role::Tool)), generators)
            .try_collect()?;
    let validator = layout.validator.as_ref().map(|it| own(it, Role::Tool)).transpose()?;
    let checker = layout.checker.as_ref().map(|it| own(it, Role::Tool)).transpose()?;

    let (mut answered, mut fixed, mut keys) = (Vec::new(), Vec::new(), Vec::new());
    let answer = |test: &Test| {
        test.answer.as_ref().map(|it| Ok((text::read(it)?, text::name(it)))).transpose()
    };
    for test in &layout.tests {
        let (input, answer) = (text::read(&test.input)?, answer(test)?);
        keys.push(Key::of((&input, &answer)));
        match answer {
            Some((answer, file)) => {
                let origin = Origin::Test(text::name(&test.input));
                answered
                    .push(suite::with_origin(programs::answered(&input, &answer, &file), origin));
            }
            None => fixed.push(Fixed {
                name: text::name(&test.input),
                input: Input::Text(input),
                answer: None,
            }),
        }
    }
    for test in &layout.single_generators {
        let (printer, answer) = (own(&test.input, Role::Tool)?, answer(test)?);
        keys.push(Key::of((printer.key(), &answer)));
        fixed.push(Fixed {
            name: printer.name.clone(),
            input: Input::Printed(Fallible::new(printer).into()),
            answer,
        });
    }
    if metadata.has_no_input {
        fixed.push(Fixed {
            name: "metadata.yaml".into(),
            input: Input::Text(String::new()),
            answer: None,
        });
    }

    keys.extend(chain!(&references, &generators, &validator, &checker).map(Helper::key));
    let tolerance = additions.tolerance.or(metadata.tolerance);
    let settings = (statement.time_limit, statement.memory_limit_mib, tolerance.map(f64::to_bits));
    let key = Key::of((keys, settings, metadata.is_special_judge, metadata.has_no_input));
    let comparison = match (tolerance, checker) {
        (Some(tolerance), _) => Comparison::Tolerance(tolerance),
        (None, Some(checker)) => Comparison::Checker(checker.into()),
        (None, None) if metadata.is_special_judge => Comparison::MissingChecker,
        (None, None) => Comparison::Exact,
    };
    let backwards = validator.as_ref().and_then(Helper::backwards);
    let programs = Programs {
        references,
        generators: generators.into_iter().map(Fallible::new).collect(),
        validator: validator.map(Fallible::new),
        comparison,
        answered,
        trusted: Default::default(),
        slack: 1.0.into(),
    };
    Ok(Folder {
        statement,
        has_no_input: metadata.has_no_input,
        programs,
        fixed,
        key,
        faults,
        backwards,
        suite: Default::default(),
        controls: Default::default(),
        sanitized: Default::default(),
        given_answers: Default::default(),
    })
}
