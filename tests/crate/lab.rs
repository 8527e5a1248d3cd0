use bullseye_sudoku::Grid;
use bullseye_sudoku::lab::{
    Destination, Landmark, Run, Setup, Step, Strategy as Order, Summary, Task, Timeline,
};
use proptest::prelude::*;

use crate::oracle;
use crate::support::{JUDGE_1, JUDGE_2, SAMPLE_1, SAMPLE_2, grid, grids, seeded};

fn finish(puzzle: &Grid, setup: Setup) -> Summary {
    let mut run = Run::new(puzzle, setup);
    run.by_ref().for_each(drop);
    run.summary()
}

fn setups() -> impl Strategy<Value = Setup> {
    (prop::sample::select(Order::ALL), prop::sample::select(Task::ALL), any::<[bool; 2]>())
        .prop_map(|(strategy, task, [hidden_singles, bound])| Setup {
            strategy,
            task,
            hidden_singles,
            bound,
        })
}

fn go(timeline: &mut Timeline, destination: Destination) {
    timeline.head_for(destination);
    while !timeline.travel(700) {}
}

#[test]
fn placements_equal_those_of_the_published_programs() {
    let placements = |cells| finish(&grid(cells), Setup::default()).counters.placements;
    assert_eq!([JUDGE_1, JUDGE_2].map(placements), [481, 298_450]);

    let setup = Setup { strategy: Order::FullestRow, task: Task::Score, ..Setup::default() };
    let counters = [SAMPLE_1, SAMPLE_2].map(|cells| finish(&grid(cells), setup).counters);
    let figures = counters.map(|counters| (counters.placements, counters.solutions, counters.best));
    assert_eq!(figures, [(27_443, 3, Some(2829)), (6887, 85, Some(2852))]);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_setup_finds_the_right_answer(puzzle in grids(32..=81), setup in setups()) {
        let summary = finish(&puzzle, setup);
        prop_assert_eq!(summary.grid.is_some_and(|full| oracle::completes(&full, &puzzle)), puzzle.solve().is_some());
        if setup.task == Task::Score {
            prop_assert_eq!(summary.grid.as_ref().map(oracle::score), puzzle.max_score());
            prop_assert_eq!(summary.counters.best, puzzle.max_score());
            prop_assert!(setup.bound || summary.counters.solutions == puzzle.count_solutions(u64::MAX));
        }
    }

    #[test]
    fn going_back_gives_the_state_that_going_forward_gave(
        puzzle in grids(15..=30),
        setup in setups(),
        stops in prop::collection::vec(1..9000_usize, 5),
    ) {
        let mut timeline = Timeline::new(&puzzle, setup);
        for stop in stops {
            for steps in [stop, stop - 1] {
                let mut run = Run::new(&puzzle, setup);
                run.by_ref().take(steps).for_each(drop);
                go(&mut timeline, Destination::Step(steps as u64));
                prop_assert_eq!(timeline.view(), run.view());
            }
        }
    }
}

#[test]
fn jumps_stop_at_each_event_in_turn() {
    let setup = Setup { task: Task::Score, ..Setup::default() };
    let steps: Vec<Step> = Run::new(&grid(SAMPLE_2), setup).collect();
    let is_event = |landmark, step: &Step| match landmark {
        Landmark::DeadEnd => matches!(step, Step::DeadEnd { .. }),
        Landmark::Solution => matches!(step, Step::Solution { .. }),
        _ => matches!(step, Step::Solution { improved: true, .. }),
    };
    let mut timeline = Timeline::new(&grid(SAMPLE_2), setup);
    for landmark in [Landmark::DeadEnd, Landmark::Solution, Landmark::BetterScore] {
        go(&mut timeline, Destination::Step(0));
        let events =
            (1..).zip(&steps).filter(|(_, step)| is_event(landmark, step) || **step == Step::Done);
        for (number, _) in events {
            go(&mut timeline, Destination::Next(landmark));
            assert_eq!(timeline.view().counters.steps, number);
        }
    }

    go(&mut timeline, Destination::Step(10));
    let Step::Place { cell, digit, .. } = timeline.view().step else {
        panic!("step 10 places a digit")
    };
    go(&mut timeline, Destination::Next(Landmark::OutOfSubtree));
    assert_eq!(timeline.view().step, Step::Undo { cell, digit });
}

#[test]
fn a_long_run_keeps_a_bounded_number_of_checkpoints() {
    let mut timeline = Timeline::new(&Grid::EMPTY, Setup { task: Task::Score, ..Setup::default() });
    assert!(!timeline.explore(3_000_000));
    let overview = timeline.overview(usize::MAX);
    assert!((1024..=2048).contains(&overview.depths.len()));
    assert_eq!((overview.depths[0].shallowest, overview.depths[0].deepest), (0, 81));
    timeline.head_for(Destination::Step(1_234_567));
    assert!(timeline.travel(2048));
}

#[test]
fn a_limit_stops_at_exactly_that_many_placements() {
    for (limit, finished) in [(480, false), (481, true)] {
        let mut run = Run::new(&grid(JUDGE_1), Setup::default());
        run.up_to(limit).for_each(drop);
        assert_eq!((run.counters().placements, run.is_finished()), (limit, finished));
    }
}

#[test]
fn conflicting_clues_end_the_search_at_once() {
    assert_eq!(
        Run::new(&grid("11"), Setup::default()).collect::<Vec<_>>(),
        [Step::Conflict, Step::Done]
    );
}
