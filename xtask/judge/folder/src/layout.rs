//! Finds out what each file in a problem's folder is for, from its name.
//!
//! The names are those of testcase-ac, and for tests also those of oj and Kattis.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::fault::Refused;

/// Besides the folder itself, tests are looked for under these, where oj and Kattis keep theirs.
const TEST_FOLDERS: [&str; 5] = ["test", "tests", "data", "sample", "secret"];

/// Files and folders that belong to a kind of problem which we cannot judge, without their extensions.
const UNSUPPORTED: [&str; 4] = ["interactor", "output_validator", "output_validators", "grader"];

/// Where `testlib.h` may be, relative to the problem's folder or to any folder above it.
const TESTLIB_FOLDERS: [&str; 2] = ["", "third_party/testlib"];

/// The parts of a problem. Each is optional.
#[derive(Default)]
pub struct Layout {
    pub tests: Vec<Test>,
    /// The right solutions.
    pub references: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    /// Programs that each print one fixed input, which is too large to keep as a file.
    pub single_generators: Vec<Test>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// The header files that its programs may include, `testlib.h` among them.
    pub headers: Vec<PathBuf>,
}

/// A file that holds or prints an input, and the file with its answer.
pub struct Test {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Layout {
    pub fn of(folder: &Path) -> Result<Self, Refused> {
        let mut layout = Self::default();
        for path in files(folder)? {
            let stem = lower_case(path.file_stem());
            let is_at_top = path.parent() == Some(folder);
            if is_at_top && languages::is_source(&path) {
                layout.add_program(path, &stem);
            } else if is_at_top && matches!(&*lower_case(path.extension()), "h" | "hpp") {
                layout.headers.push(path);
            } else if is_test(&path) {
                layout.tests.push(Test { answer: answer_file(&path), input: path });
            }
        }
        let absolute = folder.canonicalize().unwrap_or(folder.to_owned());
        let places = absolute.ancestors().cartesian_product(TESTLIB_FOLDERS);
        let mut testlibs = places.map(|(above, place)| above.join(place).join("testlib.h"));
        layout.headers.extend(testlibs.find(|path| path.is_file()));
        Ok(layout)
    }

    fn add_program(&mut self, path: PathBuf, stem: &str) {
        match stem {
            "validator" => self.validator = Some(path),
            "checker" => self.checker = Some(path),
            _ if stem.starts_with("correct") => self.references.push(path),
            _ if stem.starts_with("generator") => self.generators.push(path),
            _ if stem.starts_with("singlegen") => {
                let answer = Some(path.with_added_extension("out")).filter(|it| it.is_file());
                self.single_generators.push(Test { input: path, answer });
            }
            _ => {}
        }
    }
}

/// Whether `folder` has anything to judge by: a test, a right solution or a validator.
pub fn has_problem(folder: &Path) -> bool {
    Layout::of(folder)
        .is_ok_and(|it| !it.tests.is_empty() || !it.references.is_empty() || it.validator.is_some())
}

/// The first file or folder in `folder` that shows a problem of a kind which we cannot judge.
pub fn unsupported_part(folder: &Path) -> Option<PathBuf> {
    let entries = std::fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    entries.sorted().find(|path| UNSUPPORTED.contains(&&*lower_case(path.file_stem())))
}

/// The files in `folder` and under its [`TEST_FOLDERS`], in the order of their names. Hidden files are
/// left out: macOS leaves a `._NAME` beside each file.
fn files(folder: &Path) -> Result<Vec<PathBuf>, Refused> {
    let is_wanted = |entry: &DirEntry| {
        let name = lower_case(Some(entry.file_name()));
        let is_other_folder =
            entry.depth() == 1 && entry.path().is_dir() && !TEST_FOLDERS.contains(&&*name);
        entry.depth() == 0 || !(name.starts_with('.') || is_other_folder)
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted);
    let files = entries.map_ok(DirEntry::into_path).filter_ok(|path| path.is_file());
    files
        .try_collect()
        .map_err(|error| Refused::Unreadable(error.path().unwrap_or(folder).into(), error.into()))
}

/// Whether `path` is an input: `a.in`, `a.in.txt` or `testcase_1.txt`.
fn is_test(path: &Path) -> bool {
    let name = lower_case(path.file_name());
    let has_ending = |wanted| name.split('.').skip(1).contains(&wanted);
    has_ending("in") || (name.starts_with("testcase") && !has_ending("out") && !has_ending("ans"))
}

/// The file beside `input` that has `.out` or `.ans` in place of its `.in`, in either case.
pub fn answer_file(input: &Path) -> Option<PathBuf> {
    let name = input.file_name()?.to_str()?;
    let at = 1 + name.split('.').skip(1).position(|part| part.eq_ignore_ascii_case("in"))?;
    let with = |ending| {
        name.split('.')
            .enumerate()
            .map(|(index, part)| if index == at { ending } else { part })
            .join(".")
    };
    ["out", "ans", "OUT", "ANS"]
        .into_iter()
        .map(|it| input.with_file_name(with(it)))
        .find(|path| path.is_file())
}

fn lower_case(name: Option<&std::ffi::OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}
