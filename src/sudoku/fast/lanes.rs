//! Vectors of 16-bit lanes, one lane for each puzzle in flight. All of the solver's `unsafe` is here.

use std::ops::{Add, BitAnd, BitOr, BitXor};

/// The puzzles in flight.
pub const WIDTH: usize = 16;

/// One value for each puzzle, in memory.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub struct Row(pub [u16; WIDTH]);

/// One value for each puzzle, in registers.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Add<Output = Self>
{
    fn load(row: Row) -> Self;
    fn store(self) -> Row;
    /// The bits of `self` that `other` lacks.
    fn without(self, other: Self) -> Self;
    /// All ones in the lanes that are equal, and zero in the rest.
    fn equals(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::load(Row([value; WIDTH]))
    }

    /// All ones in the lanes that are zero, and zero in the rest.
    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }

    /// Each lane less its lowest set bit.
    #[inline(always)]
    fn drop_lowest(self) -> Self {
        self & (self + Self::splat(u16::MAX))
    }
}

/// Implements `Lanes` for `$name` from `$apply!(self, other, vector instruction, scalar function)`.
macro_rules! lanes {
    ($name:ident, $apply:ident) => {
        lanes!($name, $apply, BitAnd bitand _mm256_and_si256 u16::bitand);
        lanes!($name, $apply, BitOr bitor _mm256_or_si256 u16::bitor);
        lanes!($name, $apply, BitXor bitxor _mm256_xor_si256 u16::bitxor);
        lanes!($name, $apply, Add add _mm256_add_epi16 u16::wrapping_add);

        impl Lanes for $name {
            #[inline(always)]
            fn load(row: Row) -> Self {
                Self(bytemuck::cast(row))
            }
            #[inline(always)]
            fn store(self) -> Row {
                bytemuck::cast(self.0)
            }
            #[inline(always)]
            fn without(self, other: Self) -> Self {
                $apply!(other, self, _mm256_andnot_si256, |a: u16, b: u16| !a & b)
            }
            #[inline(always)]
            fn equals(self, other: Self) -> Self {
                $apply!(self, other, _mm256_cmpeq_epi16, |a, b| u16::from(a == b).wrapping_neg())
            }
            // The values compared are below 2^15, and the signed forms are the ones SSE2 has.
            #[inline(always)]
            fn min(self, other: Self) -> Self {
                $apply!(self, other, _mm256_min_epi16, |a, b| (a as i16).min(b as i16) as u16)
            }
            #[inline(always)]
            fn max(self, other: Self) -> Self {
                $apply!(self, other, _mm256_max_epi16, |a, b| (a as i16).max(b as i16) as u16)
            }
        }
    };
    ($name:ident, $apply:ident, $operator:ident $method:ident $vector:ident $scalar:path) => {
        impl $operator for $name {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                $apply!(self, other, $vector, $scalar)
            }
        }
    };
}

/// Plain arrays, which the compiler turns into whatever vectors the processor always has.
#[derive(Clone, Copy)]
pub struct Portable([u16; WIDTH]);

#[inline(always)]
fn each(mut a: Portable, b: Portable, operation: impl Fn(u16, u16) -> u16) -> Portable {
    for lane in 0..WIDTH {
        a.0[lane] = operation(a.0[lane], b.0[lane]);
    }
    a
}

macro_rules! portable {
    ($a:expr, $b:expr, $vector:ident, $scalar:expr) => {
        each($a, $b, $scalar)
    };
}
lanes!(Portable, portable);

/// Work that can run on any kind of lanes. Its `run` must be `#[inline(always)]`, so that it is
/// compiled with the caller's instruction set.
pub trait Job {
    fn run<L: Lanes>(&mut self);
}

/// Runs `job` with AVX2, and says whether the processor has it.
pub fn try_avx2(job: &mut impl Job) -> bool {
    #[cfg(target_arch = "x86_64")]
    return avx2::try_run(job);
    #[cfg(not(target_arch = "x86_64"))]
    {
        let _ = job;
        false
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;

    use super::*;

    /// Private to this module, which uses it only after finding AVX2.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    macro_rules! vector {
        ($a:expr, $b:expr, $vector:ident, $scalar:expr) => {
            // SAFETY: an `Avx2` exists only inside `run`, and the instruction touches no memory.
            Avx2(unsafe { $vector($a.0, $b.0) })
        };
    }
    lanes!(Avx2, vector);

    #[target_feature(enable = "avx2,bmi1")]
    fn run(job: &mut impl Job) {
        job.run::<Avx2>();
    }

    pub fn try_run(job: &mut impl Job) -> bool {
        let found = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1");
        if found {
            // SAFETY: the processor has the features that `run` is compiled with.
            unsafe { run(job) };
        }
        found
    }
}
