//! A [`Server`] that is started when it is needed, and again whenever a run has ended it. A file's warm
//! runs and its mutants both go through one.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use itertools::{Itertools, chain};
use process::{Allowance, Reply, Server};

use super::program::Program;
use crate::{Error, Invocation};

pub struct Host {
    server: Option<Server>,
    invocation: Invocation,
    /// Whether its first run has a runtime's library to load.
    is_runtime: bool,
    /// Where each run takes place. It may read the folder above.
    pub folder: PathBuf,
}

impl Host {
    /// For a language's own server, which loads each program that it is asked to run.
    pub fn of_runtime(invocation: Invocation, folder: PathBuf) -> Self {
        Self { server: None, invocation, is_runtime: true, folder }
    }

    /// For a metamutant, which forks for each run.
    pub fn of_metamutant(invocation: Invocation, folder: PathBuf) -> Self {
        Self { is_runtime: false, ..Self::of_runtime(invocation, folder) }
    }

    /// The request for the mutant with this `number` in what was `built`, or with 0, for the file as it is.
    pub fn request(number: usize, built: &Invocation) -> String {
        let arguments = built.arguments.iter().map(|it| it.to_string_lossy().into_owned());
        chain!([number.to_string()], arguments).join("\t")
    }

    /// Runs `request` on `input`, confined as `program` is, and times that. `None` if the server will not start.
    pub fn run(
        &mut self,
        program: &Program,
        request: &str,
        input: &str,
        allowance: Allowance,
    ) -> Result<Option<(Reply, Duration)>, Error> {
        if self.server.is_none() {
            fs::create_dir_all(&self.folder).map_err(Error::Scratch)?;
            let job = program.job(&self.invocation, &self.folder, self.folder.parent().as_slice());
            let server = Server::start(job, &self.folder, allowance).ok();
            self.server =
                if self.is_runtime { server } else { server.map(Server::without_warm_up) };
        }
        let Some(server) = &mut self.server else { return Ok(None) };
        let started = Instant::now();
        let reply = server.run(request, input, allowance.time).map_err(Error::Scratch)?;
        self.server.take_if(|_| matches!(reply, Reply::Ended(_)));
        Ok(Some((reply, started.elapsed())))
    }
}
