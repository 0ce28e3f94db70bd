//! New mazes, as pictures with one pixel to a corridor and an opening at the top and at the bottom.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::media::Picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Depth-first carving.
    Winding,
    /// Growth from a random cell of the frontier, after Prim.
    Bushy,
    /// Sidewinder: runs along each row, each joined to the row above.
    Rows,
    /// Winding, with some walls knocked through.
    Loops,
}

impl Style {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Winding, "Winding"),
        (Self::Bushy, "Bushy"),
        (Self::Rows, "Rows"),
        (Self::Loops, "Loops"),
    ];
}

/// A maze of `side` by `side` cells, which is `2 × side + 1` pixels across.
pub fn generate(style: Style, side: u32, seed: u64) -> Picture {
    let (side, mut dice) = (side.max(2), Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut below = |count: usize| (dice.next_u64() % count as u64) as usize;
    let size = side * 2 + 1;
    let mut picture = Picture::new(size, size);
    let carve = |picture: &mut Picture, x: u32, y: u32| picture[(x, y)].0 = [255; 3];
    let cells =
        || (0..side).flat_map(|row| (0..side).map(move |column| (column * 2 + 1, row * 2 + 1)));
    if style == Style::Rows {
        let mut run = 0;
        for (x, y) in cells() {
            carve(&mut picture, x, y);
            run += 1;
            if x + 2 < size && (y == 1 || below(3) > 0) {
                carve(&mut picture, x + 1, y);
            } else if y > 1 {
                carve(&mut picture, x - 2 * below(std::mem::take(&mut run)) as u32, y - 1);
            } else {
                run = 0;
            }
        }
    } else {
        let mut active = vec![(side | 1, side | 1)];
        carve(&mut picture, side | 1, side | 1);
        while let Some(newest) = active.len().checked_sub(1) {
            let pick = if style == Style::Bushy { below(newest + 1) } else { newest };
            let (x, y) = active[pick];
            let mut fresh =
                [(x + 2, y), (x, y + 2), (x.wrapping_sub(2), y), (x, y.wrapping_sub(2))]
                    .into_iter()
                    .filter(|&(x, y)| {
                        picture.get_pixel_checked(x, y).is_some_and(|pixel| pixel[0] == 0)
                    });
            let choice = below(fresh.clone().count().max(1));
            match fresh.nth(choice) {
                Some((to_x, to_y)) => {
                    carve(&mut picture, (x + to_x) / 2, (y + to_y) / 2);
                    carve(&mut picture, to_x, to_y);
                    active.push((to_x, to_y));
                }
                None => _ = active.swap_remove(pick),
            }
        }
    }
    for (x, y) in cells().filter(|&(x, y)| style == Style::Loops && x.max(y) + 2 < size) {
        match below(20) {
            0 => carve(&mut picture, x + 1, y),
            1 => carve(&mut picture, x, y + 1),
            _ => {}
        }
    }
    carve(&mut picture, 1, 0);
    carve(&mut picture, size - 2, size - 1);
    picture
}
