//! Compiles mutants with the tool, the flags and the dialect that built the user's file.

use std::fs;
use std::path::Path;

use anyhow::Result;
use engine::Interrupted;
use itertools::Itertools;
use languages::submission::File;
use languages::submission::Program;
use languages::{Build, Error, Invocation, Mutation, Schemata};
use source::Source;

use super::worker::Launch;
use crate::{Edit, Metamutant};

/// Compilers report errors in stages, so to leave out the mutants that cause them can take a few builds.
const MOST_BUILDS: usize = 5;

pub struct Builder {
    pub original: Program,
    pub file: File,
    /// More flags for a metamutant.
    pub flags: Vec<&'static str>,
}

impl Builder {
    pub fn mutation(&self) -> &'static Mutation {
        self.file.language.mutation
    }

    /// Builds the language's server in `folder`, if it has one.
    pub fn server(&self, folder: &Path) -> Result<Option<Invocation>> {
        let Some(make) = self.mutation().server else { return Ok(None) };
        unless_refused(make(&self.recipe(folder, &[], &self.file.flags)))
    }

    /// Builds a file with these `bytes` just as the user's was, unless it does not compile.
    pub fn plain(&self, bytes: &[u8], folder: &Path) -> Result<Option<Invocation>> {
        fs::create_dir_all(folder).map_err(Error::Scratch)?;
        unless_refused((self.file.language.build)(&self.recipe(folder, bytes, &self.file.flags)))
    }

    /// How a server for a language that is not compiled starts the file with these `bytes`, which
    /// is written to `folder`.
    pub fn script(&self, bytes: &[u8], folder: &Path) -> Result<Launch, Error> {
        let file = tempfile::Builder::new().disable_cleanup(true).tempfile_in(folder);
        let path = file.map_err(Error::Scratch)?.path().to_owned();
        fs::write(&path, &*grid::text::decode_lossy(bytes)).map_err(Error::Scratch)?;
        let request = path.to_string_lossy().into_owned();
        Ok(Launch { request, ..Launch::numbered(0, &self.original.invocation) })
    }

    /// Builds the mutants with all `edits` as one program, less those that do not compile. Returns how
    /// to start the original, and then each mutant.
    pub fn metamutant(
        &self,
        source: &Source,
        edits: &[&Edit],
        schemata: &Schemata,
        folder: &Path,
    ) -> Result<Vec<Option<Launch>>> {
        let mut flags = self.file.flags.clone();
        flags.extend(self.flags.iter().map(|&flag| flag.to_owned()));
        let mut kept = (0..edits.len()).collect_vec();
        let mut launches = vec![None; 1 + edits.len()];
        for _ in 0..MOST_BUILDS {
            let metamutant = Metamutant::new(
                source,
                &kept.iter().map(|&index| edits[index]).collect_vec(),
                schemata,
            );

            let build = self.recipe(folder, &metamutant.bytes, &flags);
            for (name, text) in self.mutation().files {
                build.write(name, text)?;
            }
            let built = (self.file.language.build)(&build);
            let copies = kept.iter().copied().zip(&metamutant.copies);
            if let Err(Error::Compile(_)) = built {
                let lines = self.file.language.lines_with_errors(folder);
                let clean =
                    copies.filter(|(_, copy)| !lines.iter().any(|&line| copy.has_line(line)));
                let clean = clean.map(|(index, _)| index).collect_vec();
                if clean.len() == kept.len() {
                    // No error is in a mutant's own lines, so there is none to leave out.
                    break;
                }
                kept = clean;
                continue;
            }
            if let Some(built) = unless_refused(built)? {
                launches[0] = Some(Launch::numbered(0, &built));
                for (index, copy) in copies {
                    launches[1 + index] = Some(Launch::numbered(copy.number, &built));
                }
            }
            break;
        }
        Ok(launches)
    }

    fn recipe<'a>(&'a self, folder: &'a Path, bytes: &'a [u8], flags: &'a [String]) -> Build<'a> {
        let dialect = self.original.invocation.dialect;
        Build { bytes, flags, dialect, ..self.original.submission.recipe(&self.file, folder) }
    }
}

/// What was built. That a mutant does not build is no error, but Ctrl-C and a full disk are.
fn unless_refused(built: Result<Invocation, Error>) -> Result<Option<Invocation>> {
    match built {
        Err(Error::Interrupted) => Err(Interrupted.into()),
        Err(error @ Error::Scratch(_)) => Err(error.into()),
        built => Ok(built.inspect_err(|error| log::debug!("a mutant did not build: {error}")).ok()),
    }
}
