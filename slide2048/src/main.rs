//! The `slide2048` command.

use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::Duration;

use grid::lang::pick;
use grid::{Direction, tr};
use grid_cli::{seconds, whole};
use indicatif::{ProgressBar, ProgressStyle};
use slide2048::{Game, MAX_MOVES, Play, Progress, Search};

#[derive(clap::Parser)]
#[command(bin_name = env!("CARGO_BIN_NAME"), version)]
#[command(about = pick(
    "Finds the largest tile that some moves of 2048 can make, with no new tiles (Baekjoon 12100, 12094)",
    "새 블록이 나오지 않는 2048에서 만들 수 있는 가장 큰 블록을 찾습니다 (백준 12100, 12094)",
))]
#[command(after_help = pick(
    "The input is the side N, then N rows of N tiles, with 0 for an empty cell.\n\n\
     Example:\n  slide2048 board.in --moves 10",
    "첫째 줄에 보드의 크기 N을, 다음 N개의 줄에 수를 N개씩 적습니다. 0은 빈칸입니다.\n\n\
     예:\n  slide2048 board.in --moves 10",
))]
struct Args {
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = whole(0..=MAX_MOVES), help = pick(
        "The most moves to make: 5 for 12100, 10 for 12094",
        "최대 이동 횟수입니다. 12100번은 5, 12094번은 10입니다",
    ))]
    moves: usize,

    #[arg(long, value_name = "N", value_parser = whole(1..=u16::MAX), help = pick(
        "The most threads to search on [default: one for each core]",
        "탐색에 쓸 스레드의 최대 개수입니다 [기본값: 코어마다 하나]",
    ))]
    threads: Option<u16>,

    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = pick(
        "Stop after this long, print the best tile so far, and exit with status 3",
        "이 시간이 지나면 그때까지 찾은 가장 큰 블록을 출력하고, 종료 코드 3으로 끝냅니다",
    ))]
    time_limit: Option<Duration>,

    #[arg(long, value_name = "MOVES", value_parser = Play::read_moves, help = pick(
        "Make these moves (letters U, R, D, L) and print the board, in place of a search",
        "탐색하지 않고, 적은 대로(U, R, D, L) 이동한 뒤 보드를 출력합니다",
    ))]
    #[arg(conflicts_with_all = ["moves", "threads", "time_limit"])]
    play: Option<Moves>,

    #[command(flatten)]
    common: grid_cli::Args,
}

/// Under this name, clap takes the list for one value and not for a flag that repeats.
type Moves = Vec<Direction>;

fn main() -> ExitCode {
    let args = grid_cli::parse::<Args>();
    if let Some(moves) = &args.play {
        return grid_cli::run::<Play>(&args.common, moves);
    }
    let mut search = match Search::new(args.moves) {
        Ok(search) => search.with_threads(args.threads.map_or(0, usize::from)).with_progress(show),
        Err(error) => return grid_cli::Refusal::new(error.to_string()).report(),
    };
    if let Some(limit) = args.time_limit {
        search = search.with_time_limit(limit);
    }
    grid_cli::run::<Game>(&args.common, &search)
}

/// Shows a progress bar on stderr, if that is a terminal, once a search has run for a while.
fn show(progress: Progress) {
    const BAR_STEPS: u64 = 1000;
    static BAR: OnceLock<ProgressBar> = OnceLock::new();

    if progress.is_last() {
        if let Some(bar) = BAR.get() {
            bar.finish_and_clear();
        }
        return;
    }
    let bar = BAR.get_or_init(|| {
        let style = ProgressStyle::with_template(pick(
            "searching {bar:30} {percent:>3}% {elapsed}  {msg}",
            "탐색 중 {bar:30} {percent:>3}% {elapsed_precise}  {msg}",
        ));
        ProgressBar::new(BAR_STEPS)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
    });
    bar.set_position((progress.fraction() * BAR_STEPS as f64) as u64);
    let tile = progress.answer();
    bar.set_message(tr!("best so far: {tile}", "지금까지 최대: {tile}"));
}
