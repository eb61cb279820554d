//! What a verdict on a problem in a folder rests on, and where a failing input came from.

use engine::problem::{Basis, Case, Origin, Reach, Shape};
use grid::lang::pick;
use grid::text::{counted, printable};
use grid::tr;
use itertools::{Itertools, chain};

use super::with_commas;

/// No more sizes than this are named in a sentence.
const MOST_SIZES: usize = 4;

/// What an accepted solution was tried on. It was excused from so many `doubted` inputs.
pub fn basis(basis: &Basis, doubted: usize) -> String {
    if basis.is_complete {
        return tr!(
            "This problem has no input, so there is no more to try.",
            "입력이 없는 문제라서 더 채점할 것이 없습니다."
        );
    }
    let doubts = (doubted > 0).then(|| {
        let inputs = counted(doubted, "input");
        tr!(
            "It was not held to {inputs} from the limits, since the validator seems to allow more than the statement does.",
            "검증기가 문제의 조건보다 느슨한 것으로 보여, 제한에 맞춰 만든 입력 {doubted}개는 채점에서 뺐습니다."
        )
    });
    chain!([inputs(basis), speed(basis, doubted)], doubts).filter(|it| !it.is_empty()).join("\n")
}

fn inputs(basis: &Basis) -> String {
    let Basis { fixed, generated, from_limits, unanswered, .. } = *basis;
    if weak_basis(basis).is_some() {
        let answered = fixed + generated + from_limits - unanswered;
        let tests = counted(answered, "fixed test");
        let flags = match (basis.references.is_empty(), generated + from_limits) {
            (true, 0) => "--against FILE --generator FILE",
            (true, _) => "--against FILE",
            (false, _) => "--generator FILE",
        };
        let others = if unanswered > 0 {
            tr!(
                " On {unanswered} more, only time, memory and crashes were checked.",
                " 나머지 입력 {unanswered}개에서는 시간, 메모리, 런타임 에러만 확인했습니다."
            )
        } else {
            String::new()
        };
        let keep = if basis.references.is_empty() {
            pick(
                " To keep a right solution for good, save it as correct.py, or the like, in a folder here that has the problem's number.",
                " 정답 코드를 계속 쓰려면, 현재 폴더에 문제 번호로 폴더를 만들고 correct.py 같은 이름으로 넣어 두세요.",
            )
        } else {
            ""
        };
        return tr!(
            "That rests on only {tests}, so it may still be wrong on other inputs.{others} To try more, add {flags}.{keep}",
            "고정 테스트 {answered}개로만 확인했으므로 다른 입력에서는 틀릴 수 있습니다.{others} 더 확인하려면 {flags} 옵션을 붙이세요.{keep}"
        );
    }
    let [tests, inputs] = [counted(fixed, "fixed test"), counted(generated, "generated input")];
    let parts = [
        (fixed, tr!("{tests}", "고정 테스트 {fixed}개")),
        (generated, tr!("{inputs}", "생성한 입력 {generated}개")),
        (
            from_limits,
            tr!(
                "{from_limits} made from the validator's limits",
                "검증기의 제한에 맞춰 만든 입력 {from_limits}개"
            ),
        ),
    ];
    let cases =
        listed(parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, part)| part).collect());
    let references = printable(&listed(basis.references.clone()));
    let unchecked = if basis.has_validator {
        ""
    } else {
        pick(" No validator checked them.", " 검증기로 확인한 입력은 아닙니다.")
    };
    tr!(
        "That rests on {cases}, with answers by {references}.{unchecked}",
        "{cases}로 확인했습니다. 정답 코드는 {references}입니다.{unchecked}"
    )
}

/// How far the inputs went.
fn speed(basis: &Basis, doubted: usize) -> String {
    let is_trusted = doubted == 0 || 2 * doubted < basis.from_limits;
    let one = |Reach { name, reached, limit }: &Reach| {
        let (name, reached, limit) = (size_name(name), with_commas(*reached), with_commas(*limit));
        tr!("{name} up to {reached} of {limit}", "{name} 최대 {reached}(제한 {limit})")
    };
    let sizes =
        listed(basis.reach.iter().filter(|_| is_trusted).take(MOST_SIZES).map(one).collect());
    let reach =
        (!sizes.is_empty()).then(|| tr!("The inputs have {sizes}.", "입력의 크기: {sizes}."));
    let warning = (!basis.is_near_limits || !is_trusted).then(|| {
        tr!(
            "No input is known to be near the problem's limits, so speed was not tested.",
            "문제의 제한에 가까운 입력이 없어서 속도는 확인하지 못했습니다."
        )
    });
    chain!(reach, warning).join(" ")
}

/// A size that the validator has no name for is known by its line of the input, as in `#1`.
fn size_name(name: &str) -> String {
    match name.strip_prefix('#') {
        Some(line) => tr!("the count on line {line}", "{line}번째 줄의 개수"),
        None => printable(name),
    }
}

fn listed(mut parts: Vec<String>) -> String {
    let last = parts.pop().unwrap_or_default();
    let others = parts.join(", ");
    if parts.is_empty() { last } else { tr!("{others} and {last}", "{others}, {last}") }
}

/// For a row of a table, if the basis is a weak one.
pub fn weak_basis(basis: &Basis) -> Option<String> {
    let answered = basis.fixed + basis.generated + basis.from_limits - basis.unanswered;
    let tests = counted(answered, "fixed test");
    (answered <= basis.fixed && !basis.is_complete)
        .then(|| tr!("on only {tests}", "고정 테스트 {answered}개로만 확인"))
}

/// The same, or else that speed was not tested.
pub fn shortfall(basis: &Basis) -> Option<String> {
    let is_untested = !basis.is_near_limits && !basis.is_complete;
    weak_basis(basis)
        .or_else(|| is_untested.then(|| tr!("speed not tested", "속도는 확인하지 못함")))
}

/// Why a counterexample is not smaller, if the problem lacks a part that shrinking needs.
pub fn why_not_shrunk(basis: &Basis, case: &Case) -> Option<String> {
    let part = match basis {
        Basis { is_complete: true, .. } => return None,
        Basis { references, .. } if references.is_empty() && case.has_answer => {
            pick("right solution", "정답 코드")
        }
        Basis { has_validator: false, .. } => pick("validator", "검증기"),
        _ => return None,
    };
    Some(tr!(
        "This input was not cut down, since the problem has no working {part}.",
        "이 문제에는 쓸 수 있는 {part}가 없어서 반례를 더 줄이지 않았습니다."
    ))
}

/// Where the `first` input that failed came from. The one that is `shown` may be smaller.
pub fn origin(first: &Case, shown: &Case) -> Option<String> {
    let place = match shown.origin.as_deref().or(first.origin.as_deref())? {
        Origin::Test(file) => printable(file),
        Origin::Generator { file, seed } => {
            let file = printable(file);
            tr!("{file}, with seed {seed}", "{file}(시드 {seed})")
        }
        Origin::Limits(made) => {
            let sizes = made
                .sizes
                .iter()
                .take(MOST_SIZES)
                .map(|(name, size)| format!("{} = {}", size_name(name), with_commas(*size)));
            let about = chain!(sizes, [shape(made.shape).to_owned()]).join(", ");
            tr!("the validator's limits: {about}", "검증기의 제한에 맞춰 만든 입력({about})")
        }
    };
    Some(match shown.origin.is_some() {
        true => tr!("The input is from {place}.", "반례의 출처: {place}"),
        false => {
            tr!(
                "Before it was cut down, the input came from {place}.",
                "줄이기 전 반례의 출처: {place}"
            )
        }
    })
}

fn shape(shape: Shape) -> &'static str {
    match shape {
        Shape::Random => pick("random values", "무작위 값"),
        Shape::Rising => pick("rising values", "증가하는 값"),
        Shape::Falling => pick("falling values", "감소하는 값"),
        Shape::Highest => pick("values at their highest", "최댓값"),
        Shape::Lowest => pick("values at their lowest", "최솟값"),
        Shape::Distinct => pick("distinct values", "서로 다른 값"),
        Shape::Alternating => pick("values that take turns", "번갈아 나오는 값"),
        Shape::Repeated => pick("one value nearly throughout", "거의 모두 같은 값"),
        Shape::Path => pick("pairs that start as a path", "일렬로 이어진 쌍"),
        Shape::Star => pick("pairs that start as a star", "한 점에 모이는 쌍"),
        Shape::Tree => pick("pairs that start as a random tree", "무작위 트리를 이루는 쌍"),
        Shape::Wide => pick("pairs that span their whole range", "범위 전체에 걸친 쌍"),
        Shape::Edge => {
            pick("a number at an edge or the middle of its range", "범위의 끝이나 가운데에 있는 수")
        }
        Shape::ManyCases => pick("many small cases", "작은 테스트 케이스 여러 개"),
        Shape::LargeCases => pick("several large cases", "큰 테스트 케이스 여러 개"),
        Shape::Grown => pick("the items of a smaller input, repeated", "작은 입력의 내용을 반복"),
    }
}
