//! What a problem's folder says of itself: testcase-ac's `metadata.yaml`, or Kattis's `problem.yaml`.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use yaml_rust2::{Yaml, YamlLoader};

use crate::fault::Refused;
use crate::{layout, text};

/// testcase-ac's limits for a problem that states none.
const DEFAULT_TIME: Duration = Duration::from_secs(2);
const DEFAULT_MEMORY_MIB: u64 = 256;

/// No limit in a file may be above this many milliseconds or mebibytes.
const LARGEST_LIMIT: f64 = 1e7;

/// Kattis keeps tests in `data/sample`, so `problem.yaml` may be this many folders above them.
const KATTIS_DEPTH: usize = 2;

pub struct Metadata {
    pub time_limit: Duration,
    /// Whether testcase-ac gives that limit, and so it is Baekjoon's.
    pub is_timed_on_baekjoon: bool,
    pub memory_limit_mib: u64,
    /// Whether an input may have several right answers.
    pub is_special_judge: bool,
    pub has_no_input: bool,
    /// How far a number in an output may be from the right one.
    pub tolerance: Option<f64>,
    /// For the name of a file, the language that it must be built as, such as `cpp14`.
    pub language_tags: HashMap<String, String>,
}

impl Metadata {
    pub fn of(folder: &Path) -> Result<Self, Refused> {
        let file = Document::read(&folder.join("metadata.yaml"))?;
        let time = file.limit(&file.yaml["timeLimitMs"], "timeLimitMs")?.map(|ms| ms / 1000.0);
        let memory = file.limit(&file.yaml["memoryLimitMb"], "memoryLimitMb")?;
        let tags = file.yaml["codes"].as_hash().into_iter().flatten();
        let tags =
            tags.filter_map(|(name, tag)| Some((name.as_str()?.into(), tag.as_str()?.into())));

        let absolute = folder.canonicalize().unwrap_or(folder.to_owned());
        let mut above = absolute.ancestors().take(1 + KATTIS_DEPTH);
        let package = above.find(|it| it.join("problem.yaml").is_file()).unwrap_or(folder);
        let kattis = Document::read(&package.join("problem.yaml"))?;
        if let Some(part) =
            layout::unsupported_part(folder).or_else(|| layout::unsupported_part(package))
        {
            return Err(Refused::Unsupported(part));
        }
        let is_plain = |key: &str| {
            matches!(kattis.yaml[key], Yaml::BadValue)
                || matches!(kattis.yaml[key].as_str(), Some("default" | "pass-fail"))
        };
        if !is_plain("validation") || !is_plain("type") {
            return Err(Refused::Unsupported(kattis.path));
        }
        let is_timed_on_baekjoon = time.is_some();
        let limits = &kattis.yaml["limits"];
        let time = time.or(kattis.limit(&limits["time_limit"], "time_limit")?);
        let memory = memory.or(kattis.limit(&limits["memory"], "memory")?);
        let flags = kattis.yaml["validator_flags"].as_str().unwrap_or_default().split_whitespace();
        let tolerances = flags.tuple_windows().filter(|(flag, _)| flag.ends_with("_tolerance"));

        Ok(Self {
            time_limit: time.map_or(DEFAULT_TIME, Duration::from_secs_f64),
            memory_limit_mib: memory.map_or(DEFAULT_MEMORY_MIB, |it| it as u64),
            is_timed_on_baekjoon,
            is_special_judge: file.switch("isSpecialJudge")?,
            has_no_input: file.switch("outputOnly")?,
            tolerance: tolerances.filter_map(|(_, value)| value.parse().ok()).reduce(f64::max),
            language_tags: tags.collect(),
        })
    }
}

/// A YAML file, which is empty if there is none.
struct Document {
    path: std::path::PathBuf,
    yaml: Yaml,
}

impl Document {
    fn read(path: &Path) -> Result<Self, Refused> {
        let text = if path.is_file() { text::read(path)? } else { String::new() };
        let documents = YamlLoader::load_from_str(&text);
        let documents =
            documents.map_err(|error| Refused::Malformed(path.into(), error.to_string()))?;
        Ok(Self { path: path.into(), yaml: documents.into_iter().next().unwrap_or(Yaml::Null) })
    }

    /// The `value` of a `key` that is a limit. testcase-ac writes 0 for one that is not known.
    fn limit(&self, value: &Yaml, key: &'static str) -> Result<Option<f64>, Refused> {
        match value.as_f64().or(value.as_i64().map(|it| it as f64)) {
            Some(0.0) => Ok(None),
            Some(limit @ 0.0..=LARGEST_LIMIT) => Ok(Some(limit)),
            None if value.is_badvalue() || value.is_null() => Ok(None),
            _ => Err(Refused::NotALimit(self.path.clone(), key)),
        }
    }

    fn switch(&self, key: &'static str) -> Result<bool, Refused> {
        match self.yaml[key] {
            Yaml::Boolean(value) => Ok(value),
            Yaml::BadValue | Yaml::Null => Ok(false),
            _ => Err(Refused::NotASwitch(self.path.clone(), key)),
        }
    }
}
