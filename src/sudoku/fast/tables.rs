//! Bit patterns for a band of three rows. Bit `n` is the band's cell `n` in reading order, so one
//! octal digit is the three cells where a row crosses a box, and three octal digits are a row.

/// All of a band's cells.
pub const BAND: u32 = (1 << 27) - 1;
/// Multiplies a row's pattern into all three rows.
pub const ROWS: u32 = 0o001_001_001;

/// Defines a table with a value for each key of nine bits, worked out while compiling.
/// Unlike a static of another module, a constant is reached without looking up its address.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident = |$key:ident| $value:expr) => {
        $(#[$doc])*
        pub const $name: &[u32; 512] = &{
            let mut table = [0; 512];
            let mut $key = 0u32;
            while $key < 512 {
                table[$key as usize] = $value;
                $key += 1;
            }
            table
        };
    };
}

table!(
    /// From a row's nine bits to one bit for each box that has any of them.
    BOXES = |row| any(row & 0o7) | any(row & 0o70) << 1 | any(row & 0o700) << 2
);
table!(
    /// From the row-and-box crossings that hold a digit to the cells of those that can be part of
    /// a placement with one crossing in each row and each box. This is pointing and claiming.
    USABLE = |crossings| {
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let mut cells = 0;
        let mut index = 0;
        while index < orders.len() {
            // The box that each row's digit is in.
            let [top, middle, bottom] = orders[index];
            let needed = 1 << top | 1 << (3 + middle) | 1 << (6 + bottom);
            if crossings & needed == needed {
                cells |= 0o7 << (3 * top) | 0o7 << (9 + 3 * middle) | 0o7 << (18 + 3 * bottom);
            }
            index += 1;
        }
        cells
    }
);
table!(
    /// From the columns that hold a digit to the cells of those that are alone in their box.
    OWNED = |columns| (alone(columns & 0o7) | alone(columns & 0o70) | alone(columns & 0o700)) * ROWS
);
table!(
    /// A row's bit, if it has just one.
    ALONE = |row| alone(row)
);

const fn any(bits: u32) -> u32 {
    (bits != 0) as u32
}

const fn alone(bits: u32) -> u32 {
    if bits.is_power_of_two() { bits } else { 0 }
}

/// The other cells in the row and box of the band's cell `at`.
#[inline]
pub const fn neighbours(at: u32) -> u32 {
    (0o777 << (at / 9 * 9) | 0o007_007_007 << (at % 9 / 3 * 3)) & !(1 << at)
}
