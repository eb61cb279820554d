//! The file that `--replay` writes.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use grid::lang::{self, pick};
use grid::scene::{Scene, TooLarge};
use grid::tr;
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::{Refusal, Source};

/// Where to write a replay. The path is checked before solving, so that a bad one fails early.
pub(crate) struct Replay {
    path: PathBuf,
    is_page: bool,
}

impl Replay {
    pub fn new(path: &Path, input: Source<'_>) -> Result<Self, Refusal> {
        let name = path.display();
        let is_page = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("html" | "htm") => true,
            Some("svg") => false,
            _ => {
                let cause = tr!(
                    "cannot tell what to write to {name}",
                    "{name} 파일을 어떤 형식으로 쓸지 알 수 없습니다"
                );
                return Err(Refusal::new(cause).with_cure(pick(
                    "end the name in .html for a page, or in .svg for a picture",
                    "파일 이름을 .html(재생 페이지)이나 .svg(그림)로 끝내세요",
                )));
            }
        };
        // Resolve symlinks, so that the link's target is replaced and not the link itself.
        let replay =
            Self { path: fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()), is_page };
        if let Ok(existing) = fs::metadata(path) {
            if !existing.is_file() {
                return Err(cannot_write(
                    path,
                    &io::Error::other(pick("it is not a plain file", "일반 파일이 아닙니다")),
                ));
            }
            let file =
                OpenOptions::new().append(true).open(path).map_err(|e| cannot_write(path, &e))?;
            let input = match input {
                Source::Stdin => Handle::stdin(),
                // Opening a FIFO here would use up its writer, and leave nothing for the real read.
                Source::File(input) if !input.is_file() => Err(io::ErrorKind::NotFound.into()),
                Source::File(input) => Handle::from_path(input),
            };
            if input.is_ok_and(|input| Handle::from_file(file).is_ok_and(|file| file == input)) {
                return Err(Refusal::new(tr!(
                    "{name} is the input",
                    "{name} 파일은 입력 파일입니다"
                ))
                .with_cure(pick(
                    "give the replay a name of its own",
                    "재생 파일에는 다른 이름을 붙이세요",
                )));
            }
        }
        replay.temp_file().map_err(|error| cannot_write(path, &error))?;
        Ok(replay)
    }

    /// Writes `scene` to a temporary file and renames that into place, so that a failure leaves any
    /// existing file intact.
    pub fn write(&self, scene: Scene<'_>) -> Result<(), Refusal> {
        let text = if self.is_page { scene.into_html() } else { scene.into_svg() }?;
        let written = self.temp_file().and_then(|mut temp_file| {
            temp_file.write_all(text.as_bytes())?;
            temp_file.as_file().sync_all()?;
            if let Ok(earlier) = fs::metadata(&self.path) {
                temp_file.as_file().set_permissions(earlier.permissions())?;
            }
            Ok(temp_file.persist(&self.path)?)
        });
        written.map(drop).map_err(|error| cannot_write(&self.path, &error))
    }

    /// A temporary file in the same folder, with the permissions of an ordinary new file.
    fn temp_file(&self) -> io::Result<NamedTempFile> {
        let folder =
            self.path.parent().filter(|parent| parent != &Path::new("")).unwrap_or(Path::new("."));
        fs::metadata(folder)?;
        tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Refusal {
    let (name, error) = (path.display(), lang::io_error(error));
    Refusal::new(tr!("cannot write {name}: {error}", "{name} 파일을 쓸 수 없습니다: {error}"))
        .with_cure(pick(
            "name a file in a folder that exists, and that you may write to",
            "저장할 폴더가 있는지, 그 폴더에 쓰기 권한이 있는지 확인하세요",
        ))
}

impl From<TooLarge> for Refusal {
    fn from(error: TooLarge) -> Self {
        Self::new(error.to_string()).with_cure(pick(
            "--json gives the steps of an input of any size, and --explain draws them as text",
            "--json이나 --explain을 쓰면 입력이 아무리 커도 과정을 볼 수 있습니다",
        ))
    }
}
