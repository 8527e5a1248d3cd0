//! Writing grids. Every layout reads back as the same grid.

use std::fmt;

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use crate::grid::{Grid, VECTOR_STARTS};
use crate::named::named_enum;

named_enum! {
    /// The ways to write a grid.
    #[derive(Default)]
    pub enum Layout {
        /// 81 characters, with `.` for a blank.
        #[default]
        Line = "line",
        /// Nine rows of digits with spaces between them and `0` for a blank, as contest judges use.
        Rows = "rows",
        /// Nine rows with the boxes drawn, for forums and terminals.
        Boxed = "boxed",
    }
}

impl Grid {
    /// The grid as text, with no line end after its last line.
    ///
    /// ```
    /// use bullseye_sudoku::{Grid, text::Layout};
    ///
    /// let boxed = Grid::EMPTY.to_text(Layout::Boxed);
    /// assert_eq!(boxed.lines().nth(1), Some("| . . . | . . . | . . . |"));
    /// assert_eq!(boxed.parse(), Ok(Grid::EMPTY));
    /// ```
    pub fn to_text(&self, layout: Layout) -> String {
        let (template, blank) = match layout {
            Layout::Line => return String::from_utf8(self.to_line().into()).unwrap_or_default(),
            Layout::Rows => (["# # # # # # # # #"; 9].join("\n"), '0'),
            Layout::Boxed => {
                let band = "| # # # | # # # | # # # |\n".repeat(3);
                (["+-------+-------+-------+"; 4].join(&format!("\n{band}")), '.')
            }
        };
        let mut cells =
            self.0.iter().map(|&value| if value == 0 { blank } else { char::from(b'0' + value) });
        template
            .chars()
            .map(|slot| if slot == '#' { cells.next().unwrap_or(blank) } else { slot })
            .collect()
    }

    /// The ASCII of [`Layout::Line`], without allocating.
    #[inline]
    pub fn to_line(&self) -> [u8; 81] {
        let mut line = self.0;
        dispatch!(Level::baseline(), simd => for start in VECTOR_STARTS {
            let values = u8x16::from_slice(simd, &self.0[start..start + 16]);
            let bytes = values.simd_eq(0).select(u8x16::splat(simd, b'.'), values + b'0');
            bytes.store_slice(&mut line[start..start + 16]);
        });
        line
    }
}

/// Writes [`Layout::Line`], or with `{:#}` [`Layout::Boxed`].
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(if f.alternate() { Layout::Boxed } else { Layout::Line }))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({})", self.to_text(Layout::Line))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Grid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_text(Layout::Line))
    }
}
