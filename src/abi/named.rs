//! Enums whose variants each have a spelling and a row of data.

/// Declares an enum from rows of `Variant "spelling" => data;`, with `all`, `name`, `from_name`
/// and `Display`, and a private `row` that gives the data.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $type:ident: $row:ty {
            $($(#[$doc:meta])* $variant:ident $name:literal => $data:expr;)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum $type {
            $(
                #[doc = concat!("`", $name, "`.")]
                $(#[$doc])*
                #[cfg_attr(feature = "serde", serde(rename = $name))]
                $variant,
            )*
        }

        impl $type {
            pub(in crate::abi) const ALL: &[Self] = &[$(Self::$variant),*];

            /// Every one that this crate knows.
            pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
                Self::ALL.iter().copied()
            }

            /// The one with exactly this [`name`](Self::name).
            #[allow(non_upper_case_globals)]
            pub const fn from_name(name: &str) -> Option<Self> {
                $(const $variant: &[u8] = $name.as_bytes();)*
                match name.as_bytes() {
                    $($variant => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// Its spelling, which is also what `Display` prints.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            #[inline]
            pub(in crate::abi) const fn row(self) -> $row {
                const ROWS: &[$row] = &[$($data),*];
                ROWS[self as usize]
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}

pub(super) use named_enum;
