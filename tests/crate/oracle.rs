//! A naive solver and a checker that share no code with the crate.

use bullseye_sudoku::Grid;

fn clash(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

fn is_consistent(values: &[u8; 81]) -> bool {
    (0..81).all(|a| values[a] == 0 || (0..a).all(|b| !clash(a, b) || values[a] != values[b]))
}

pub fn completes(solution: &Grid, puzzle: &Grid) -> bool {
    let (full, clues) = (solution.values(), puzzle.values());
    is_consistent(full) && (0..81).all(|i| full[i] != 0 && (clues[i] == 0 || clues[i] == full[i]))
}

pub fn score(grid: &Grid) -> u16 {
    let ring = |i: usize| [i / 9, 8 - i / 9, i % 9, 8 - i % 9].into_iter().min().unwrap() as u16;
    (0..81).map(|i| (6 + ring(i)) * u16::from(grid.values()[i])).sum()
}

/// Every solution, or `None` if it takes too long to list them.
pub fn solutions(puzzle: &Grid) -> Option<Vec<Grid>> {
    let mut found = Vec::new();
    if is_consistent(puzzle.values()) {
        fill(&mut puzzle.values().clone(), &mut found, &mut 6000)?;
    }
    Some(found)
}

fn fill(values: &mut [u8; 81], found: &mut Vec<Grid>, budget: &mut u32) -> Option<()> {
    *budget = budget.checked_sub(1)?;
    let taken = |cell| {
        (0..81)
            .filter(|&other| clash(cell, other))
            .fold(1_u16, |set, other| set | 1 << values[other])
    };
    let blanks = (0..81).filter(|&cell| values[cell] == 0).map(|cell| (cell, taken(cell)));
    let Some((cell, taken)) = blanks.max_by_key(|(_, taken)| taken.count_ones()) else {
        found.push(Grid::try_from(&values[..]).unwrap());
        return Some(());
    };
    for digit in (1..=9).filter(|digit| taken >> digit & 1 == 0) {
        values[cell] = digit;
        fill(values, found, budget)?;
    }
    values[cell] = 0;
    Some(())
}
