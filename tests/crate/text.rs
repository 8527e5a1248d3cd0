use bullseye_sudoku::Grid;
use bullseye_sudoku::text::{Cause, Layout, MAX_LINE_BYTES, MAX_TEXT_BYTES, Reader, parse};
use proptest::prelude::*;

use crate::support::{INKALA, JUDGE_1, JUDGE_2, SAMPLE_2, grid, grids, seeded};

/// The rows of a grid, each with `between` between its cells.
fn rows(cells: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<_> = cells.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

fn block(cells: &str, blank: &str, between: &str) -> String {
    rows(cells, blank, between).join("\n")
}

fn fault(text: &str) -> (usize, Cause) {
    let error = parse(text).expect_err(text);
    (error.line, error.cause)
}

fn as_floats(text: &str) -> String {
    text.chars().map(|c| if c.is_ascii_digit() { format!("{c}.0") } else { c.into() }).collect()
}

fn full_width(text: &str) -> String {
    let widen = |c: char| char::from_u32(c as u32 + 0xfee0).filter(|_| c.is_ascii_graphic());
    text.chars().map(|c| widen(c).unwrap_or(c)).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back(puzzles in prop::collection::vec(grids(0..=81), 1..4), layout in prop::sample::select(Layout::ALL)) {
        let texts: Vec<_> = puzzles.iter().map(|puzzle| puzzle.to_text(layout)).collect();
        prop_assert_eq!(parse(texts.join("\n")), Ok(puzzles));
    }

    #[test]
    fn any_blank_separator_and_line_end_reads_the_same_in_any_chunks(
        puzzles in prop::collection::vec(grids(3..=60), 1..4),
        blank in prop::sample::select(&[".", "0", "-", "_", "*", "x", "X", "?", "。"][..]),
        between in prop::sample::select(&["", " ", ",", ";", "\t", ", ", "\u{a0}", " | ", "，"][..]),
        row_end in prop::sample::select(&["", "\n", "\r\n", "\r", "\n\n"][..]),
        title in prop::sample::select(&["", "\n", "Grid 01\n", "第 12 题（2024 年）\n", "# 123456789\n"][..]),
        chunk in 1..200_usize,
    ) {
        let row_end = if row_end.is_empty() { between } else { row_end };
        let texts = puzzles.iter().map(|puzzle| title.to_owned() + &rows(&puzzle.to_string(), blank, between).join(row_end));
        let text = "\u{feff}".to_owned() + &texts.collect::<Vec<_>>().join("\n");
        let (mut reader, mut read) = (Reader::new(), Vec::new());
        for bytes in text.as_bytes().chunks(chunk) {
            reader.feed(bytes, &mut read)?;
        }
        reader.finish(&mut read)?;
        prop_assert_eq!(read, puzzles, "{}", text);
    }

    #[test]
    fn losing_or_gaining_a_cell_is_never_silent(
        puzzles in prop::collection::vec(grids(17..=40), 1..4),
        layout in prop::sample::select(Layout::ALL),
        place: prop::sample::Index,
        replacement in prop::sample::select(&["", "a", "10", "55"][..]),
    ) {
        let mut text = puzzles.iter().map(|puzzle| puzzle.to_text(layout)).collect::<Vec<_>>().join("\n");
        let cells: Vec<_> = text.match_indices(|c: char| c == '.' || c.is_ascii_digit()).map(|(at, _)| at).collect();
        let at = *place.get(&cells);
        text.replace_range(at..=at, replacement);
        let line = text[..at].matches('\n').count() + 1;
        prop_assert_eq!(parse(&text).map_err(|error| error.line), Err(line), "{}", text);
    }

    #[test]
    fn a_missing_row_never_borrows_from_the_next_grid(
        missing in 0..9_usize,
        divider in prop::sample::select(&["\n", "Grid 2\n", "2\n", "=====\n", "# next\n"][..]),
    ) {
        let mut first = rows(SAMPLE_2, "0", "");
        first.remove(missing);
        let (mut reader, mut read) = (Reader::new(), Vec::new());
        let text = format!("{}\n{divider}{}\n", first.join("\n"), block(INKALA, "0", ""));
        let error = reader.feed(text.as_bytes(), &mut read).unwrap_err();
        prop_assert_eq!((error.line, error.cause, read), (1, Cause::RowCount(8), vec![]));
    }
}

#[test]
fn one_grid_as_people_save_it() {
    let solution = grid(JUDGE_1).solve().unwrap();
    let json_rows =
        |blank| rows(JUDGE_1, blank, ",").iter().map(|row| format!("[{row}]")).collect::<Vec<_>>();
    let banded = rows(JUDGE_1, ".", "").chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>();
    let texts = [
        format!("{JUDGE_1}\nEND\n{JUDGE_2}"),
        format!("id,puzzle,solution\n17,{JUDGE_1},{solution}\n"),
        format!("\"{solution}\";\"{JUDGE_1}\";9.1"),
        format!("#7 {JUDGE_1} hard # 2024"),
        format!("49151\n{JUDGE_1}"),
        format!("https://example.com/?bd={}&x=1", JUDGE_1.replace('.', "0")),
        format!("https://example.com/#grid={JUDGE_1}&mode=target"),
        format!("<game data='{JUDGE_1}' />"),
        format!("题目{JUDGE_1}"),
        format!("# {JUDGE_2}\n{JUDGE_1}"),
        format!("p01,{}", rows(JUDGE_1, "0", ",").join(",")),
        rows(JUDGE_1, "", ",").join(","),
        rows(JUDGE_1, ".", "").join("/"),
        full_width(&block(JUDGE_1, "0", " ")),
        format!("2024-01-15\nPuzzle 123456789\n1\n{}", block(JUDGE_1, "0", " ")),
        format!("----- Puzzle 1 -----\n=========\n{}", block(JUDGE_1, "-", " ")),
        format!("Week 3,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,\n", block(JUDGE_1, "", ",")),
        format!("A;B;C;D;E;F;G;H;I\n{}", block(JUDGE_1, "", ";")),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", block(JUDGE_1, "0", ",")),
        block(JUDGE_1, "", "\t"),
        as_floats(&block(JUDGE_1, "", ",")),
        as_floats(&block(JUDGE_1, "0", ",")),
        as_floats(&block(JUDGE_1, "0", " ")),
        rows(JUDGE_1, "", ",").join(",,\n") + ",,",
        format!("\"{}\"", rows(JUDGE_1, "", "\",\"").join("\"\n\"")),
        rows(JUDGE_1, ".", " ").join(" # a row\n"),
        block(JUDGE_1, ".", "").replacen('\n', "\n\n", 1),
        banded.join("\n---------\n"),
        format!("```\n{}\n```", banded.join("\n───┼───┼───\n")),
        format!("[Puzzle]\n{}\n[State]\n{}", block(JUDGE_1, ".", ""), block(JUDGE_2, ".", "")),
        format!("{{\"id\":12,\"board\":[{}]}}", json_rows("null").join(",")),
        format!("[\n  {}\n]", json_rows("0").join(",\n  ")),
        serde_json::to_string_pretty(&grid(JUDGE_1).values().chunks(9).collect::<Vec<_>>())
            .unwrap(),
        serde_json::to_string_pretty(&grid(JUDGE_1).values().to_vec()).unwrap(),
        serde_json::to_string_pretty(&rows(JUDGE_1, ".", "")).unwrap(),
        serde_json::to_string(&rows(JUDGE_1, ".", "")).unwrap(),
        block(JUDGE_1, "269", "  "),
        block(JUDGE_1, "12", ","),
    ];
    for text in texts {
        assert_eq!(parse(&text), Ok(vec![grid(JUDGE_1)]), "{text}");
    }
}

#[test]
fn several_grids_on_a_line_are_all_read() {
    assert_eq!(
        parse(format!("[\"{JUDGE_1}\",\"{JUDGE_2}\"]")),
        Ok(vec![grid(JUDGE_1), grid(JUDGE_2)])
    );
}

#[test]
fn empty_spreadsheet_rows_belong_to_the_grid_only_where_it_needs_them() {
    let sparse = format!("{:.<81}", "..........5........7");
    assert_eq!(parse(block(&sparse, "", ",")), Ok(vec![grid(&sparse)]));
    let two = format!("{}\n,,,,,,,,\n{}", block(JUDGE_1, "", ","), block(JUDGE_2, "", ","));
    assert_eq!(parse(two), Ok(vec![grid(JUDGE_1), grid(JUDGE_2)]));
    assert_eq!(fault(&format!(",,,,,,,,\n{}", block(&sparse, "", ","))), (1, Cause::AmbiguousRows));
}

#[test]
fn faults_name_their_line_and_cause() {
    let judge = block(JUDGE_1, "0", " ");
    let cases = [
        (format!("{JUDGE_1}\n{}", &JUDGE_2[1..]), 2, Cause::CellCount(80)),
        (format!("{JUDGE_1}.\n{JUDGE_2}"), 1, Cause::CellCount(82)),
        (format!("1,{}", &JUDGE_1[1..]), 1, Cause::CellCount(80)),
        (format!("{} medium\n{JUDGE_2}", &JUDGE_1[..30]), 1, Cause::CellCount(30)),
        (format!("[\"{JUDGE_1}\",\"{}\"]", &JUDGE_2[1..]), 1, Cause::CellCount(80)),
        (judge[2..].into(), 1, Cause::RowLength(8)),
        (block(JUDGE_1, "0", "").replacen("400000805", "40000805", 1), 1, Cause::RowLength(8)),
        (block(JUDGE_1, "", ",").replacen(",3,", ",3,,", 1), 2, Cause::RowLength(10)),
        (judge[18..].into(), 1, Cause::RowCount(8)),
        (format!("{judge}\n1 0 0 0 0 0 0 0 0"), 10, Cause::RowCount(1)),
        (judge.replacen('4', "q", 1), 1, Cause::StrayCharacter('q')),
        (JUDGE_1.replacen('8', "八", 1), 1, Cause::StrayCharacter('八')),
        (format!("{JUDGE_1}a"), 1, Cause::StrayCharacter('a')),
        (block(JUDGE_1, "", ",").replacen('4', "q", 1), 1, Cause::StrayCharacter('q')),
        (block(JUDGE_1, "", ",").replacen('4', "NaN", 1), 1, Cause::BadValue("NaN".into())),
        ("123,,,456,,,789,,".into(), 1, Cause::BadValue("123".into())),
        (judge.replacen('3', "10", 1), 2, Cause::BadValue("10".into())),
        (judge.replacen('3', "12", 1), 2, Cause::BadValue("12".into())),
        (judge.replacen('3', "-1", 1), 2, Cause::BadValue("-1".into())),
        ("quizzes,solutions\n4.3E+78,8.6E+80".into(), 2, Cause::RoundedNumber),
        (format!("4,3E+78;{JUDGE_1}"), 1, Cause::RoundedNumber),
        ("4\0.\0.\0".into(), 1, Cause::NotText),
        ("hello".into(), 1, Cause::NoGrid),
        (format!("\n{}", "a".repeat(MAX_LINE_BYTES + 1)), 2, Cause::LineTooLong),
        ("\n".repeat(MAX_TEXT_BYTES + 1), 1, Cause::TextTooLarge),
    ];
    for (text, line, cause) in cases {
        assert_eq!(fault(&text), (line, cause), "{text:.300}");
    }
}

#[test]
fn a_grid_in_an_unknown_form_is_not_skipped_among_good_ones() {
    let labelled =
        (1..).zip(rows(JUDGE_1, ".", "")).map(|(number, row)| format!("Row {number}: {row}\n"));
    let forms = [
        labelled.collect(),
        block(JUDGE_1, " ", " | "),
        block(JUDGE_1, " ", ""),
        block(JUDGE_1, "NaN", ","),
        block(JUDGE_1, "O", ""),
        JUDGE_1.replace('.', "o"),
        JUDGE_1.replace('.', "+"),
    ];
    for form in forms {
        assert_eq!(fault(&format!("{JUDGE_2}\n\n{form}\n\n{JUDGE_2}")).0, 3, "{form}");
    }
}

#[test]
fn only_the_marks_of_their_formats_hide_or_end_grids() {
    let texts = [
        format!("[Puzzles]\n{JUDGE_1}\n[Hard]\n{JUDGE_2}"),
        format!("[\n  \"{JUDGE_1}\",\n  \"end\",\n  \"{JUDGE_2}\"\n]"),
        format!("{JUDGE_1} # was {INKALA}\n#{}\nPuzzle #2 {JUDGE_2}", INKALA.replace('.', "0")),
        format!("{JUDGE_1}\n{}{JUDGE_2}", "Number of givens: 26\nGuesses made: 1234\n".repeat(5)),
    ];
    for text in texts {
        assert_eq!(parse(&text), Ok(vec![grid(JUDGE_1), grid(JUDGE_2)]), "{text}");
    }
}

#[test]
fn spreadsheets_are_never_read_shifted() {
    let holed = format!("{}.........{}", &JUDGE_1[..9], &JUDGE_1[18..]);
    let mut sheets = vec![block(JUDGE_1, "", ","); 10];
    sheets[0] = block(&holed, "", ",");
    assert_eq!(fault(&sheets.join("\n,,,,,,,,\n")).1, Cause::AmbiguousRows);
    assert_eq!(
        parse(format!(",,,,,,,,\n{}{}", sheets[0], "\n,,,,,,,,".repeat(8))),
        Ok(vec![grid(&holed)])
    );

    let last_column_blank = JUDGE_1.replacen('5', ".", 1);
    let indented = format!(",{}", rows(&last_column_blank, "", ",").join("\n,"));
    assert_eq!(fault(&indented).1, Cause::RowLength(10));
    assert_eq!(
        parse(",,,,,,,,\n".repeat(2) + &format!("{}\n", sheets[1]).repeat(1200))
            .map(|all| all.len()),
        Ok(1200)
    );
}

#[test]
fn a_fault_points_at_its_column() {
    let error = parse(format!("第一题 {}", JUDGE_1.replacen('8', "B", 1))).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 1, column 11: the character 'B' is neither a digit nor a blank"
    );
}

#[test]
fn a_single_grid_must_be_single() {
    let cause = |text: String| text.parse::<Grid>().unwrap_err().cause;
    assert_eq!(cause(format!("{JUDGE_1}\n{JUDGE_2}")), Cause::SeveralGrids(2));
    assert_eq!(cause(String::new()), Cause::NoGrid);
}
