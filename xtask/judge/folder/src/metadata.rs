//! What a problem's folder says of itself: testcase-ac's `metadata.yaml`, or Kattis's `problem.yaml`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::{Itertools, chain};
use yaml_rust2::{Yaml, YamlLoader};

use crate::fault::Refused;
use crate::layout::{self, Layout};
use crate::text;
use crate::tokens::Tokens;

/// testcase-ac's limits for a problem that states none.
const DEFAULT_TIME: Duration = Duration::from_secs(2);
const DEFAULT_MEMORY_MIB: u64 = 256;

/// What Kattis's specification calls typical, for a problem that states no limit.
const KATTIS_MEMORY_MIB: u64 = 2048;

/// No limit in a file may be above this many milliseconds or mebibytes.
const LARGEST_LIMIT: f64 = 1e7;

pub struct Metadata {
    pub time_limit: Duration,
    /// Whether testcase-ac gives that limit, and so it is Baekjoon's.
    pub is_timed_on_baekjoon: bool,
    pub memory_limit_mib: u64,
    /// Whether an input may have several right answers.
    pub is_special_judge: bool,
    pub has_no_input: bool,
    pub format: Format,
    /// For the name of a file, the language that it must be built as, such as `cpp14`.
    pub language_tags: HashMap<String, String>,
}

/// Whose rules the folder follows.
pub enum Format {
    Plain,
    TestcaseAc,
    Kattis(Kattis),
}

pub struct Kattis {
    package: PathBuf,
    /// The validator's flags for every test.
    flags: String,
}

impl Metadata {
    pub fn of(layers: &[PathBuf], layout: &Layout) -> Result<Self, Refused> {
        let file = Document::read(layout.file("metadata.yaml").map_or(Path::new(""), |it| it))?;
        let time = file.limit(&file.yaml["timeLimitMs"], "timeLimitMs")?.map(|ms| ms / 1000.0);
        let memory = file.limit(&file.yaml["memoryLimitMb"], "memoryLimitMb")?;
        let tags = file.yaml["codes"].as_hash().into_iter().flatten();
        let tags =
            tags.filter_map(|(name, tag)| Some((name.as_str()?.into(), tag.as_str()?.into())));
        layers.iter().try_for_each(|layer| layout::check_supported(layer, false))?;
        let metadata = Self {
            time_limit: time.map_or(DEFAULT_TIME, Duration::from_secs_f64),
            memory_limit_mib: memory.map_or(DEFAULT_MEMORY_MIB, |it| it as u64),
            is_timed_on_baekjoon: time.is_some(),
            is_special_judge: file.switch("isSpecialJudge")?,
            has_no_input: file.switch("outputOnly")?,
            format: if file.path.is_file() { Format::TestcaseAc } else { Format::Plain },
            language_tags: tags.collect(),
        };
        match layout::kattis_package(layers) {
            Some(package) => metadata.of_kattis(package),
            None => Ok(metadata),
        }
    }

    fn of_kattis(self, package: PathBuf) -> Result<Self, Refused> {
        layout::check_supported(&package, true)?;
        let file = Document::read(&package.join("problem.yaml"))?;
        for key in ["validation", "type"] {
            if let Some(value) = file.words(key).filter(|it| it != "default" && it != "pass-fail") {
                return Err(Refused::UnsupportedSetting(file.path, format!("{key}: {value}")));
            }
        }
        let (limits, own_file) =
            (&file.yaml["limits"], Document::read(&package.join(".timelimit"))?);
        let time = file.limit(&limits["time_limit"], "time_limit")?;
        let time = time.or(own_file.limit(&own_file.yaml, "time_limit")?);
        let memory = file.limit(&limits["memory"], "memory")?;
        let flags = file.words("validator_flags").unwrap_or_default();
        file.tokens(&flags)?;
        Ok(Self {
            time_limit: time.map_or(self.time_limit, Duration::from_secs_f64),
            memory_limit_mib: memory.map_or(KATTIS_MEMORY_MIB, |it| it as u64),
            is_timed_on_baekjoon: false,
            format: Format::Kattis(Kattis { package, flags }),
            ..self
        })
    }
}

impl Kattis {
    /// How the output for this `input` file is compared, or with `None`, for an input that is no test.
    /// The nearest file that has flags counts: the test's own, or that of a group above it.
    pub fn tokens(&self, input: Option<&Path>) -> Result<Tokens, Refused> {
        // A test may be a link to one of another group, so only its folder is resolved.
        let input =
            input.and_then(|it| Some(it.parent()?.canonicalize().ok()?.join(it.file_name()?)));
        let input = input.unwrap_or(self.package.join("data/secret/any.in"));
        let groups = input.ancestors().skip(1).take_while(|it| it.starts_with(&self.package));
        let groups = groups.cartesian_product(["test_group.yaml", "testdata.yaml"]);
        for path in
            chain!([input.with_extension("yaml")], groups.map(|(group, name)| group.join(name)))
        {
            let file = Document::read(&path)?;
            if let Some(arguments) = file.words("args").filter(|it| !it.is_empty()) {
                return Err(Refused::UnsupportedSetting(path, format!("args: {arguments}")));
            }
            if let Some(flags) =
                file.words("output_validator_args").or(file.words("output_validator_flags"))
            {
                return file.tokens(&format!("{} {flags}", self.flags));
            }
        }
        Ok(Tokens::from_flags(&self.flags).unwrap_or_default())
    }
}

/// A YAML file, which is empty if there is none.
struct Document {
    path: PathBuf,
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

    /// The value of `key`, which may be a text or a list of them.
    fn words(&self, key: &str) -> Option<String> {
        let word = |value: &Yaml| match value {
            Yaml::String(text) | Yaml::Real(text) => text.clone(),
            Yaml::Integer(number) => number.to_string(),
            other => format!("{other:?}"),
        };
        match &self.yaml[key] {
            Yaml::BadValue | Yaml::Null => None,
            Yaml::Array(values) => Some(values.iter().map(word).join(" ")),
            value => Some(word(value)),
        }
    }

    fn tokens(&self, flags: &str) -> Result<Tokens, Refused> {
        Tokens::from_flags(flags)
            .map_err(|flag| Refused::UnsupportedSetting(self.path.clone(), flag.into()))
    }

    fn switch(&self, key: &'static str) -> Result<bool, Refused> {
        match self.yaml[key] {
            Yaml::Boolean(value) => Ok(value),
            Yaml::BadValue | Yaml::Null => Ok(false),
            _ => Err(Refused::NotASwitch(self.path.clone(), key)),
        }
    }
}
