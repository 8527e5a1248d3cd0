//! The reader never panics, reads the same in any pieces, and what it reads can be written back.
#![no_main]

use bullseye_sudoku::text::{Layout, Reader, parse};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let whole = parse(text);

    let (mut reader, mut grids) = (Reader::new(), Vec::new());
    let fed = text.chunks(1 + text.len() % 97).try_for_each(|piece| reader.feed(piece, &mut grids));
    assert_eq!(fed.and_then(|()| reader.finish(&mut grids)).map(|()| grids), whole);

    for grid in whole.unwrap_or_default() {
        for &layout in Layout::ALL {
            assert_eq!(grid.to_text(layout).parse(), Ok(grid));
        }
    }
});
