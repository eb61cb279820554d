//! What a user hands in: a file as it was submitted to the judge, or a command.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid::cli::Refusal;
use itertools::{Itertools, chain};

use super::Solution;
use super::build::{Builder, CompileError};
use super::language::{Language, locate};
use crate::problem::Limits;

/// What to judge. Making one checks that it can be tried at all.
#[derive(Debug)]
pub struct Submission {
    /// What to call it in a report.
    pub name: String,
    tool: PathBuf,
    form: Form,
}

#[derive(Debug)]
enum Form {
    Command(Vec<OsString>),
    File { language: Language, bytes: Vec<u8>, is_module: bool },
}

pub enum Built {
    Ready(Solution),
    /// What the compiler said.
    Refused(String),
}

impl Submission {
    pub fn command(program: &OsStr, arguments: &[OsString]) -> Result<Self> {
        let words = chain!([program], arguments.iter().map(OsString::as_os_str));
        let name = words.map(OsStr::display).join(" ");
        Ok(Self { name, tool: locate(program)?, form: Form::Command(arguments.to_vec()) })
    }

    pub fn file(path: &Path, tool: Option<&OsStr>) -> Result<Self> {
        let name = path.display().to_string();
        let metadata = fs::metadata(path).map_err(|error| {
            Refusal::new(format!("cannot read {name}: {error}"))
                .with_cure("name just your solution's file, in quotation marks if it has a space")
        })?;
        ensure!(metadata.is_file(), "{name} is not a file");
        let (language, bytes) =
            (Language::of(path)?, fs::read(path).with_context(|| format!("cannot read {name}"))?);
        // Compilers want UTF-8, but a Python file that names its own encoding must keep it.
        let text = grid::text::decode(&bytes)
            .ok()
            .filter(|text| language != Language::Python || !names_encoding(text));
        let imports = text
            .iter()
            .flat_map(|text| text.lines())
            .any(|line| line.starts_with("import ") || line.starts_with("export "));
        let is_module = imports || path.extension() == Some("mjs".as_ref());
        let bytes = text.map(|text| text.into_owned().into_bytes()).unwrap_or(bytes);
        Ok(Self {
            name,
            tool: language.tool(tool)?,
            form: Form::File { language, bytes, is_module },
        })
    }

    /// The language of a file. A command has none.
    pub fn language(&self) -> Option<Language> {
        match self.form {
            Form::File { language, .. } => Some(language),
            Form::Command(_) => None,
        }
    }

    /// What a tool said, with the user's name for the file in place of its copy's.
    pub fn with_own_name(&self, message: &str) -> String {
        let copies = self.language().map_or(&[][..], Language::copies);
        copies.iter().fold(message.to_owned(), |message, copy| message.replace(copy, &self.name))
    }

    /// Builds it in the empty folder `home`.
    pub fn build(&self, limits: Limits, home: &Path) -> Result<Built> {
        let (language, bytes, is_module) = match &self.form {
            Form::File { language, bytes, is_module } => (*language, bytes, *is_module),
            Form::Command(arguments) => {
                let (program, arguments) = (self.tool.clone(), arguments.clone());
                let allowance = Language::C.allowance(limits);
                return Ok(Built::Ready(Solution {
                    program,
                    arguments,
                    allowance,
                    is_function: false,
                    home: None,
                }));
            }
        };
        let is_function = limits.is_function && !matches!(language, Language::C | Language::Rust);
        let allowance = language.allowance(limits);
        let builder = Builder {
            tool: &self.tool,
            home,
            bytes,
            is_function,
            is_module,
            memory_mib: allowance.memory_kib / 1024,
        };
        match builder.build(language).map_err(anyhow::Error::downcast::<CompileError>) {
            Ok((program, arguments)) => Ok(Built::Ready(Solution {
                program,
                arguments,
                allowance,
                is_function,
                home: Some(home.to_owned()),
            })),
            Err(Ok(CompileError(message))) => Ok(Built::Refused(message)),
            Err(Err(other)) => Err(other),
        }
    }
}

/// Whether Python source says what its encoding is, as PEP 263 has it.
fn names_encoding(text: &str) -> bool {
    let mut comments = text.lines().take(2).filter(|line| line.trim_start().starts_with('#'));
    comments.any(|line| line.contains("coding:") || line.contains("coding="))
}
