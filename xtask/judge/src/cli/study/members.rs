//! Whose a solution is. No list of words can tell a member's name from a topic's, but a group solves the
//! same problems: the members are the names by which the files of one problem differ.

use std::path::Path;

use itertools::Itertools;

use super::paths::{is_site, names, words};

/// Those names count only if at least one problem in so many has them. One person also solves a few twice.
const ONE_SHARED_IN: usize = 4;

pub struct Members {
    /// Which part of each path names its member.
    depth: Option<usize>,
}

impl Members {
    /// `files` has the paths of each problem's solutions.
    pub fn of(files: &[Vec<&Path>]) -> Self {
        let first_difference = |paths: &Vec<&Path>| {
            let all = paths.iter().map(|path| parts(path)).collect_vec();
            (0..all.iter().map(Vec::len).min()?)
                .find(|&depth| !all.iter().map(|it| &it[depth]).all_equal())
        };
        let counts = files.iter().filter_map(first_difference).counts();
        let usual = counts.into_iter().min_by_key(|&(depth, count)| (usize::MAX - count, depth));
        let shared =
            usual.filter(|(_, count)| count * ONE_SHARED_IN >= files.len()).map(|(depth, _)| depth);
        // With no problem in common, each folder at the top may be a topic. Only one that holds all is a member.
        let mut paths = files.iter().flatten().map(|path| parts(path));
        let is_one_folder = paths.clone().all(|it| it.len() == 2)
            && paths.by_ref().map(|mut it| it.remove(0)).all_equal();
        Self { depth: shared.or((is_one_folder && !files.is_empty()).then_some(0)) }
    }

    /// `None` if the path names nobody.
    pub fn in_path(&self, path: &Path) -> Option<String> {
        let parts = parts(path);
        // BaekjoonHub writes `백준/TIER/PROBLEM/FILE`, so a folder above that was made for a person.
        let is_archive = parts.len() > 4 && parts[parts.len() - 4] == "백준";
        let depth = if is_archive {
            Some(self.depth.unwrap_or(0).min(parts.len() - 5))
        } else {
            self.depth
        };
        let name = parts.into_iter().nth(depth?)?;
        let is_number = name.starts_with(|c: char| c.is_ascii_digit()) && words(&name).len() == 1;
        (!name.is_empty() && !is_number && !is_site(&name.to_lowercase())).then_some(name)
    }
}

/// The folders of `path` that are not named for a language, and then what its file's name has besides a problem.
fn parts(path: &Path) -> Vec<String> {
    let mut parts = names(&path.with_extension(""));
    let file = parts.pop().unwrap_or_default();
    let is_own = |word: &&str| {
        let is_problem =
            |it: &String| is_site(it) || it == "번" || it.starts_with(|c: char| c.is_ascii_digit());
        let has_problem = words(word).iter().any(|it| it.len() > 3 && it.parse::<u32>().is_ok());
        !has_problem
            && !words(word).iter().all(is_problem)
            && !matches!(&*word.to_lowercase(), "main" | "solution")
    };
    parts.retain(|name| !is_language(name));
    parts.push(file.split(['_', '-', ' ']).filter(is_own).join("_"));
    parts
}

/// As in `Python`, `PyPy3`, `C++17` or `node.js`.
fn is_language(name: &str) -> bool {
    let bare = |name: &str| {
        name.to_lowercase()
            .split([' ', '.'])
            .next()
            .map(|it| it.trim_end_matches(char::is_numeric).to_owned())
    };
    let mut known =
        languages::LANGUAGES.iter().flat_map(|it| [it.toolchain, it.extensions[0], it.tools[0]]);
    known.any(|it| bare(it) == bare(name))
}
