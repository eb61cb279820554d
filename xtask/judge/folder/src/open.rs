//! Reads a folder, and the files that the user has added to it, into a [`Folder`]. Nothing is built yet.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use engine::problem::Statement;
use itertools::{Itertools, chain};

use crate::compare::{Checker, Comparison};
use crate::fault::{Faults, Refused};
use crate::helper::{Environment, Helper, Role};
use crate::layout::Layout;
use crate::metadata::{Format, Metadata};
use crate::problem::Folder;
use crate::programs::{Fallible, Programs};
use crate::suite::{Fixed, Input};
use crate::test_files::{Tests, check_one_answer_each};
use crate::text;
use crate::tokens::Tokens;
use languages::cache::Key;

/// What the user adds to a folder.
#[derive(Default)]
pub struct Additions {
    /// A right solution, which is used in place of the folder's own.
    pub against: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    /// How far numbers may differ. This takes the place of the folder's checker.
    pub tolerance: Option<f64>,
}

/// The problem called `name`, whose folders are these `layers`, from the lowest. Whatever goes wrong with
/// its files that the judge can go on without is added to `faults`.
pub fn open(
    layers: &[PathBuf],
    name: String,
    additions: &Additions,
    faults: Arc<Faults>,
) -> Result<Folder, Refused> {
    let mut layout = Layout::of(layers)?;
    let metadata = Metadata::of(layers, &layout)?;
    if metadata.has_no_input {
        layout = Layout {
            tests: Default::default(),
            generators: Vec::new(),
            single_generators: Vec::new(),
            validator: None,
            ..layout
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
    let environment = Environment {
        statement: statement.clone(),
        include_folders: layout.include_folders.clone(),
        testlib_folder: layout.testlib_folder.clone(),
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
    let references = layout.references.iter().sorted_by_key(starts_slowly);
    let references: Vec<_> = match &additions.against {
        Some(against) => vec![added(against, Role::Solution)?],
        None => references.map(|it| own(it, Role::Solution)).try_collect()?,
    };
    let generators = layout.generators.iter().map(|it| own(it, Role::Tool));
    let generators: Vec<_> =
        chain!(additions.generator.iter().map(|it| added(it, Role::Tool)), generators)
            .try_collect()?;
    let validator = layout.validator.as_ref().map(|it| own(it, Role::Tool)).transpose()?;
    let checker = layout.checker.as_ref().map(|it| own(it, Role::Tool)).transpose()?;

    let Tests { answered, mut fixed, mut keys, by_input } =
        Tests::read(&layout, &metadata.format, !references.is_empty(), &faults)?;
    for path in &layout.single_generators {
        let printer = own(path, Role::Tool)?;
        let answer = layout.file(&format!("{}.out", printer.name));
        let answer = answer.map(|it| Ok((text::read(it)?, text::name(it)))).transpose()?;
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
    let usual = match &metadata.format {
        Format::Kattis(kattis) => Some(kattis.tokens(None)?),
        _ => None,
    };
    let is_testcase_ac = matches!(metadata.format, Format::TestcaseAc);
    let settings = format!("{statement:?} {usual:?} {:?}", additions.tolerance);
    let key =
        Key::of((keys, settings, is_testcase_ac, metadata.is_special_judge, metadata.has_no_input));
    let comparison = match (additions.tolerance, checker, usual) {
        (Some(tolerance), ..) => {
            let exact = Tokens { is_case_sensitive: true, ..Tokens::default() };
            Comparison::Tokens {
                usual: usual.unwrap_or(exact).with_tolerance(tolerance),
                by_input: HashMap::new(),
            }
        }
        (_, Some(helper), _) => {
            let ending = if is_testcase_ac { "" } else { "\n" };
            Comparison::Checker(
                Checker { helper, ending, has_refused_nonsense: false.into() }.into(),
            )
        }
        (.., Some(usual)) => Comparison::Tokens { usual, by_input },
        _ if metadata.is_special_judge => Comparison::MissingChecker,
        _ if is_testcase_ac => Comparison::LinesOrSpaces,
        _ => Comparison::Lines,
    };
    if !metadata.is_special_judge && !matches!(comparison, Comparison::Checker(_)) {
        check_one_answer_each(&answered, &comparison)?;
    }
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
