//! Vectors of 16-bit lanes, one lane for each puzzle in flight, and the instructions that run them.
//!
//! Code is compiled for an instruction set only where it is inlined into the function that
//! `fearless_simd` dispatches to. So all that touches a vector is `#[inline(always)]`, and uses
//! loops where closures would read better.

use std::env;
use std::ops::{Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, IndexMut, Not};
use std::sync::LazyLock;

use fearless_simd::Level;
use fearless_simd::prelude::*;

/// Which instructions to solve with.
#[derive(Clone, Copy, Debug)]
pub struct Path(pub(super) Level);

impl Path {
    /// The widest vectors that the processor has, or with `GRIDLIGHT_PORTABLE` set, those that
    /// every processor of its kind has.
    pub fn best() -> Self {
        static BEST: LazyLock<Level> = LazyLock::new(|| match env::var_os("GRIDLIGHT_PORTABLE") {
            Some(_) => Level::baseline(),
            None => Level::new(),
        });
        Self(*BEST)
    }

    /// Every path that the processor can run, with its name, the narrowest first.
    #[cfg(any(test, feature = "bench"))]
    pub fn available() -> Vec<(&'static str, Self)> {
        let best = Level::new();
        let levels = cfg_select! {
            target_arch = "x86_64" => [
                ("SSE2", best.as_sse2().map(Simd::level)),
                ("SSE4.2", best.as_sse4_2().map(Simd::level)),
                ("AVX2", best.as_avx2().map(Simd::level)),
                ("AVX-512", best.as_avx512().map(Simd::level)),
            ],
            _ => [(env::consts::ARCH, Some(best))],
        };
        levels.into_iter().filter_map(|(name, level)| Some((name, Self(level?)))).collect()
    }
}

/// One value for each puzzle. The values are signed because SSE2 compares only those.
pub trait Lanes:
    Copy
    + IndexMut<usize, Output = i16>
    + Add<Output = Self>
    + AddAssign
    + BitAnd<Output = Self>
    + BitAndAssign
    + BitOr<Output = Self>
    + BitOrAssign
    + Not<Output = Self>
{
    const WIDTH: usize;

    /// A vector of the same kind, with this value in every lane.
    fn all(self, value: i16) -> Self;
    fn greater(self, other: Self) -> Self;
    /// All ones, which is -1, in the lanes that are equal, and zero in the rest.
    fn equals(self, other: Self) -> Self;
    /// One bit for each lane that is equal.
    fn equal_lanes(self, other: Self) -> u32;

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(self.all(0))
    }

    /// The lanes that have one bit set, and zero in the rest.
    #[inline(always)]
    fn if_single(self) -> Self {
        self & self.drop_lowest().is_zero()
    }

    /// Each lane less its lowest set bit.
    #[inline(always)]
    fn drop_lowest(self) -> Self {
        self & (self + self.all(-1))
    }
}

impl<S: Simd, V> Lanes for V
where
    V: ExtractToken<S = S> + SimdInt<S, Element = i16, Mask: SimdMask<S, Ints = V>>,
{
    const WIDTH: usize = V::LEN;

    #[inline(always)]
    fn all(self, value: i16) -> Self {
        Self::splat(self.token(), value)
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.simd_eq(other).to_vector()
    }

    #[inline(always)]
    fn equal_lanes(self, other: Self) -> u32 {
        self.simd_eq(other).to_bitmask() as u32
    }
}
