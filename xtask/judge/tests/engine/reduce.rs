//! Inputs of the usual shapes are cut down with no knowledge of their format.

use folder::reduce;
use itertools::Itertools;

type Lines<'a> = [Vec<&'a str>];

/// What is left of `input` once no reduction gives a legal input that still fails.
fn shrunk(input: &str, is_legal_failure: impl Fn(&Lines<'_>) -> Option<bool>) -> String {
    let holds = |input: &String| {
        let lines = input.lines().map(|line| line.split(' ').collect()).collect_vec();
        is_legal_failure(&lines) == Some(true)
    };
    assert!(holds(&input.to_owned()));
    let smaller = |input: &String| reduce::smaller(input, 0).map(|(_, it)| it).find(holds);
    std::iter::successors(Some(input.to_owned()), smaller).last().unwrap()
}

fn numbers<const N: usize>(line: Option<&Vec<&str>>) -> Option<[usize; N]> {
    line?.iter().map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

#[test]
fn a_grid_loses_rows_and_columns() {
    let of_characters = shrunk("3 5\n..#..\n#..R#\n.#...\n", |lines| {
        let ([height, width], rows) = (numbers(lines.first())?, &lines[1..]);
        let is_legal = rows.len() == height && rows.iter().all(|row| row.concat().len() == width);
        Some(is_legal && rows.iter().any(|row| row[0].contains("R#")))
    });
    assert_eq!(of_characters, "1 2\nR#\n");
    let square = shrunk("4\n1 2 3 4\n5 6 7 8\n9 77 3 2\n4 4 4 4\n", |lines| {
        let ([side], rows) = (numbers(lines.first())?, &lines[1..]);
        let is_legal = rows.len() == side && rows.iter().all(|row| row.len() == side);
        Some(is_legal && rows.concat().contains(&"77"))
    });
    assert_eq!(square, "1\n77\n");
}

#[test]
fn a_graph_loses_edges_and_vertices() {
    let with_a_loop = shrunk("9 4\n1 2\n9 3\n7 7\n4 8\n", |lines| {
        let [vertices, count] = numbers(lines.first())?;
        let edges: Vec<[usize; 2]> =
            lines[1..].iter().map(|it| numbers(Some(it))).collect::<Option<_>>()?;
        let is_legal =
            edges.len() == count && edges.concat().iter().all(|it| (1..=vertices).contains(it));
        Some(is_legal && edges.iter().any(|[from, to]| from == to))
    });
    assert_eq!(with_a_loop, "1 1\n1 1\n");
}

#[test]
fn one_of_several_cases_is_kept() {
    let kept = shrunk("3\n2\n5 6\n4\n8 31 9 2\n3\n1 1 7\n", |lines| {
        let ([count], cases) = (numbers(lines.first())?, &lines[1..]);
        let is_case = |case: &Lines<'_>| numbers(case.first()) == Some([case[1].len()]);
        Some(
            cases.len() == 2 * count
                && cases.chunks(2).all(is_case)
                && cases.concat().contains(&"31"),
        )
    });
    assert_eq!(kept, "1\n1\n31\n");
}

#[test]
fn a_list_and_its_queries_are_cut_apart() {
    let kept = shrunk("5\n4 8 15 16 23\n3\npush 3\npop\npush 9\n", |lines| {
        let ([length], [count]) = (numbers(lines.first())?, numbers(lines.get(2))?);
        let is_legal = lines[1].len() == length && lines.len() == 3 + count;
        Some(is_legal && lines[1].contains(&"15") && lines[3..].contains(&vec!["pop"]))
    });
    assert_eq!(kept, "1\n15\n1\npop\n");
}

#[test]
fn the_largest_numbers_are_lowered_without_counting_up_to_them() {
    let input = format!("{}\n{} {}\n", i64::MAX, i64::MIN, i64::MAX);
    let is_pair_below = |lines: &Lines<'_>| Some(lines.len() == 2 && lines[1].len() == 2);
    assert_eq!(shrunk(&input, is_pair_below), "0\n0 0\n");
}
