//! Finds out what each file of a problem is for, from its name. The names of programs are testcase-ac's.
//!
//! A problem may be several folders that lie over each other. Their files add up, and a later one
//! takes the place of an earlier one of its name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::fault::Refused;
use crate::pairs::{self, Pairs};

/// Files and folders, without their extensions, that belong to a kind of problem which we cannot judge.
const UNSUPPORTED: [&str; 6] = [
    "interactor",
    "output_validator",
    "output_validators",
    "grader",
    "graders",
    "static_validator",
];

/// The same for the endings of Kattis's files: a dialogue, and the files that a solution must be given.
const UNSUPPORTED_ENDINGS: [&str; 2] = ["interaction", "files"];

/// Where `testlib.h` may be, relative to the problem's folder or to any folder above it.
const TESTLIB_FOLDERS: [&str; 2] = ["", "third_party/testlib"];

/// The parts of a problem. Each is optional.
#[derive(Default)]
pub struct Layout {
    /// Every file, by its path within the problem.
    pub files: BTreeMap<PathBuf, PathBuf>,
    pub tests: Pairs,
    /// The right solutions. Those of a later folder are used in place of all earlier ones.
    pub references: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    /// Programs that each print one fixed input, which is too large to keep as a file.
    pub single_generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// Where its programs' header files are looked for: its folders from the top, and then testlib's.
    pub include_folders: Vec<PathBuf>,
    pub testlib_folder: Option<PathBuf>,
}

impl Layout {
    pub fn of(layers: &[PathBuf]) -> Result<Self, Refused> {
        let mut layout = Self::default();
        for layer in layers {
            for path in files(layer)? {
                layout.files.insert(path.strip_prefix(layer).unwrap_or(&path).into(), path);
            }
        }
        for layer in layers {
            let earlier = std::mem::take(&mut layout.references);
            let is_program =
                |path: &&PathBuf| path.parent() == Some(layer) && languages::is_source(path);
            for path in layout.files.values().filter(is_program).cloned().collect_vec() {
                layout.add_program(path);
            }
            if layout.references.is_empty() {
                layout.references = earlier;
            }
        }
        layout.tests = pairs::of(&layout.files, kattis_package(layers).is_some())?;

        let absolute = layers.iter().rev().flat_map(|layer| layer.canonicalize()).collect_vec();
        let places =
            absolute.iter().flat_map(|it| it.ancestors()).cartesian_product(TESTLIB_FOLDERS);
        let testlib = places
            .map(|(above, place)| above.join(place))
            .find(|it| it.join("testlib.h").is_file());
        (layout.include_folders, layout.testlib_folder) = (absolute, testlib);
        Ok(layout)
    }

    fn add_program(&mut self, path: PathBuf) {
        match &*lower_case(path.file_stem()) {
            "validator" => self.validator = Some(path),
            "checker" => self.checker = Some(path),
            stem if stem.starts_with("correct") => self.references.push(path),
            stem if stem.starts_with("generator") => self.generators.push(path),
            stem if stem.starts_with("singlegen") => self.single_generators.push(path),
            _ => {}
        }
    }

    pub fn file(&self, name: &str) -> Option<&PathBuf> {
        self.files.get(Path::new(name))
    }
}

/// Whether `folder` has a part of a problem, and so is more than a learner's folder of solutions.
pub fn has_problem(folder: &Path) -> bool {
    Layout::of(&[folder.into()]).map_or(folder.is_dir(), |it| {
        let programs = [&it.references, &it.generators, &it.single_generators];
        !it.tests.tests.is_empty()
            || programs.iter().any(|it| !it.is_empty())
            || it.validator.as_ref().or(it.checker.as_ref()).or(it.file("metadata.yaml")).is_some()
    })
}

/// The folder with Kattis's `problem.yaml`: one of `layers`, or the one whose `data` that is in.
pub fn kattis_package(layers: &[PathBuf]) -> Option<PathBuf> {
    layers.iter().rev().find_map(|layer| {
        let layer = layer.canonicalize().ok()?;
        let above = layer.ancestors().filter(|it| it.ends_with("data")).filter_map(Path::parent);
        std::iter::once(&*layer)
            .chain(above)
            .find(|it| it.join("problem.yaml").is_file())
            .map(Into::into)
    })
}

/// Fails if an entry of `folder` shows a problem of a kind which we cannot judge.
pub fn check_supported(folder: &Path, is_kattis: bool) -> Result<(), Refused> {
    let entries =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    // Kattis builds the files under `include` into every solution.
    let is_unsupported =
        |stem: &str| UNSUPPORTED.contains(&stem) || (is_kattis && stem == "include");
    let part = entries.sorted().find(|path| is_unsupported(&lower_case(path.file_stem())));
    part.map_or(Ok(()), |part| Err(Refused::Unsupported(part)))
}

/// The files under `folder`, through any links. Hidden ones are left out: macOS leaves a `._NAME` beside each file.
fn files(folder: &Path) -> Result<Vec<PathBuf>, Refused> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !lower_case(Some(entry.file_name())).starts_with('.')
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
    {
        let entry = match entry {
            Err(error) if error.loop_ancestor().is_some() => continue,
            entry => entry
                .map_err(|it| Refused::Unreadable(it.path().unwrap_or(folder).into(), it.into()))?,
        };
        let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
        if UNSUPPORTED_ENDINGS.contains(&&*lower_case(path.extension())) {
            return Err(Refused::Unsupported(path.into()));
        } else if is_folder && entry.depth() > 0 && is_own_problem(path) {
            return Err(Refused::HoldsAnother(path.into()));
        }
        files.extend(entry.file_type().is_file().then(|| entry.into_path()));
    }
    Ok(files)
}

/// Whether `folder` is a problem of its own, whose tests must not be mixed with those around it.
fn is_own_problem(folder: &Path) -> bool {
    let name = lower_case(folder.file_name());
    let has_number = name.len() > 3 && !name.starts_with('0') && name.parse::<u16>().is_ok();
    has_number || ["metadata.yaml", "problem.yaml"].iter().any(|it| folder.join(it).is_file())
}

pub fn lower_case(name: Option<&std::ffi::OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}
