//! Sets of a few things as the bits of one integer, shared by digits and cells.

/// Defines a set of `$item`s, which have `index` and `from_index`, as the low `$size` bits of `$bits`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident, $item:ty, $bits:ty, $size:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name($bits);

        #[allow(dead_code, reason = "each kind of set uses its own part of the shared vocabulary")]
        impl $name {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            pub const fn only(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// Bit `n` stands for the item whose index is `n`. Higher bits are dropped.
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            pub const fn bits(self) -> $bits {
                self.0
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn contains(self, item: $item) -> bool {
                self.0 & Self::only(item).0 != 0
            }

            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn insert(&mut self, item: $item) {
                self.0 |= Self::only(item).0;
            }

            pub const fn remove(&mut self, item: $item) {
                self.0 &= !Self::only(item).0;
            }

            pub const fn toggle(&mut self, item: $item) {
                self.0 ^= Self::only(item).0;
            }

            /// The lowest member.
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 {
                    None
                } else {
                    Some(<$item>::from_index(self.0.trailing_zeros() as usize))
                }
            }

            /// The member, if there is exactly one.
            pub const fn single(self) -> Option<$item> {
                if self.0.is_power_of_two() { self.first() } else { None }
            }

            /// The members, lowest first.
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let item = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(item)
                })
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitAnd for $name {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl std::ops::Not for $name {
            type Output = Self;
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl std::ops::BitOrAssign for $name {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl std::ops::BitAndAssign for $name {
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }

        impl std::ops::SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::only(item))
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter().map(|item| item.to_string())).finish()
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.collect_seq(self.iter())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Vec::<$item>::deserialize(from).map(Self::from_iter)
            }
        }
    };
}
pub(super) use bit_set;
