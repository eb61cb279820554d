//! Reads a command's arguments, and with them its language.

use std::error::Error as _;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::Write;
use std::ops::RangeInclusive;
use std::process::exit;
use std::str::FromStr;
use std::time::Duration;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Parser};
use grid::lang::{self, pick};
use grid::tr;

use crate::Refusal;
use crate::report::EXIT_BAD_INPUT;

/// The words that clap itself puts into `--help`.
const CLAP_WORDS: [(&str, &str); 9] = [
    ("Usage:", "사용법:"),
    ("Commands:", "명령:"),
    ("Arguments:", "인자:"),
    ("Options:", "옵션:"),
    ("[OPTIONS]", "[옵션]"),
    ("[default:", "[기본값:"),
    ("[possible values:", "[고를 수 있는 값:"),
    ("Print help", "도움말을 출력합니다"),
    ("Print version", "버전을 출력합니다"),
];

/// The arguments of this process. If they are wrong, or ask for help, it says so and exits.
pub fn parse<A: Parser>() -> A {
    parse_from(std::env::args_os(), |error| error)
}

/// Like [`parse`], for `arguments` that start with the command's name. `amend` may improve an error.
pub fn parse_from<A: Parser>(
    arguments: impl IntoIterator<Item = OsString>,
    amend: impl FnOnce(clap::Error) -> clap::Error,
) -> A {
    // The help is worded as the command is built, so the language must be known before that.
    let mut arguments = Vec::from_iter(arguments);
    match take_language(&mut arguments).map_or_else(default_language, Ok) {
        Ok(Language::English) => {}
        Ok(Language::Korean) => lang::speak_korean(),
        Err(refusal) => refuse(&refusal),
    }
    let help = pick(
        "The language of what is said [default: PUZZLE_LANG, else the system's]",
        "메시지의 언어입니다 [기본값: PUZZLE_LANG, 없으면 시스템 언어]",
    );
    let flag = Arg::new("lang").long("lang").value_name("LANG").value_parser(["en", "ko"]);
    let command =
        A::command().arg(flag.global(true).display_order(usize::from(u8::MAX)).help(help));
    let parsed = command.try_get_matches_from(arguments);
    parsed.and_then(|matches| A::from_arg_matches(&matches)).unwrap_or_else(|error| {
        let end: fn(&clap::Error) -> ! = pick(clap::Error::exit, exit_in_korean);
        end(&amend(error))
    })
}

#[derive(Clone, Copy)]
enum Language {
    English,
    Korean,
}

/// The language of a name such as `ko` or `ko-KR`.
fn language(name: &str) -> Option<Language> {
    match &*name.split(['-', '_', '.']).next()?.trim().to_ascii_lowercase() {
        "en" => Some(Language::English),
        "ko" => Some(Language::Korean),
        _ => None,
    }
}

/// Takes out each `--lang` with a known language, and returns the last. Others are left for clap to
/// refuse, and whatever follows `--` belongs to another program.
fn take_language(arguments: &mut Vec<OsString>) -> Option<Language> {
    let (mut at, mut last) = (1, None);
    while let Some(argument) = arguments.get(at).filter(|&it| it != "--") {
        let (name, count) = match argument.to_str().and_then(|it| it.strip_prefix("--lang")) {
            Some("") => (arguments.get(at + 1).and_then(|it| it.to_str()), 2),
            rest => (rest.and_then(|it| it.strip_prefix('=')), 1),
        };
        match name.and_then(language) {
            Some(found) => {
                arguments.drain(at..at + count);
                last = Some(found);
            }
            None => at += 1,
        }
    }
    last
}

fn default_language() -> Result<Language, Refusal> {
    let name = std::env::var_os("PUZZLE_LANG").unwrap_or_default();
    match name.to_string_lossy().trim() {
        "" => {
            Ok(sys_locale::get_locale().and_then(|it| language(&it)).unwrap_or(Language::English))
        }
        // No language has been chosen to say this in.
        name => language(name).ok_or_else(|| {
            Refusal::new(format!("PUZZLE_LANG is `{name}`"))
                .with_cure("set it to en or ko / en 또는 ko로 설정하세요")
        }),
    }
}

fn refuse(refusal: &Refusal) -> ! {
    let _ = refusal.report();
    exit(EXIT_BAD_INPUT.into())
}

/// What [`clap::Error::exit`] does. clap speaks only English, but tells what went wrong.
fn exit_in_korean(error: &clap::Error) -> ! {
    let about = |kind| error.get(kind).map(ToString::to_string).filter(|it| !it.is_empty());
    let argument = about(ContextKind::InvalidArg).or(about(ContextKind::InvalidSubcommand));
    let (argument, value) = (argument.unwrap_or_default(), about(ContextKind::InvalidValue));
    let cause = match (error.kind(), value) {
        (
            ErrorKind::DisplayHelp
            | ErrorKind::DisplayVersion
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand,
            _,
        ) => {
            let english = error.render().ansi().to_string();
            let help = CLAP_WORDS.iter().fold(english, |help, (from, to)| help.replace(from, to));
            let _ = match error.use_stderr() {
                true => write!(anstream::stderr(), "{help}"),
                false => write!(anstream::stdout(), "{help}"),
            };
            exit(error.exit_code())
        }
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            format!("알 수 없는 인자입니다: {argument}")
        }
        (ErrorKind::MissingRequiredArgument, _) => format!("필요한 인자가 빠졌습니다: {argument}"),
        (ErrorKind::ArgumentConflict, _) => match about(ContextKind::PriorArg) {
            Some(other) if other != argument => format!("함께 쓸 수 없습니다: {argument}, {other}"),
            Some(_) => format!("한 번만 쓸 수 있습니다: {argument}"),
            None => format!("다른 인자와 함께 쓸 수 없습니다: {argument}"),
        },
        (ErrorKind::InvalidValue, None) => format!("{argument}의 값이 빠졌습니다"),
        (_, Some(value)) => format!("{argument}에 쓸 수 없는 값입니다: {value}"),
        (_, None) => "인자가 잘못되었습니다".to_owned(),
    };
    let help = error
        .source()
        .map(ToString::to_string)
        .or(about(ContextKind::ValidValue).map(|all| format!("{all} 중에서 고르세요")))
        .or(about(ContextKind::SuggestedArg).map(|it| format!("비슷한 옵션이 있습니다: {it}")))
        // Any tip of clap's own is in English, but one that `amend` gave is not.
        .or(about(ContextKind::Suggested)
            .filter(|tip| tip.contains(|c| ('가'..='힣').contains(&c))));
    refuse(
        &Refusal::new(cause)
            .with_cure(help.as_deref().unwrap_or("--help로 사용법을 볼 수 있습니다")),
    )
}

/// Makes the reader of an argument that is a whole number in `range`.
pub fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let (least, most) = (range.start(), range.end());
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            tr!(
                "give a whole number from {least} to {most}",
                "{least}부터 {most}까지의 정수를 적으세요"
            )
        })
    }
}

/// Reads an argument that is a number of seconds.
///
/// # Errors
/// If it is not a number, or is negative or beyond a century.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const CENTURY_SECONDS: f64 = 100.0 * 365.25 * 24.0 * 3600.0;
    let seconds = text.parse().ok().filter(|seconds| (0.0..=CENTURY_SECONDS).contains(seconds));
    let help = pick("give a number of seconds, such as 2 or 0.5", "2나 0.5처럼 초 단위로 적으세요");
    seconds.map(Duration::from_secs_f64).ok_or(help)
}
