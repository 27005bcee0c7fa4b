//! Enums whose variants each have a spelling and a row of data.

/// Declares an enum from rows of `Variant "spelling" => data;`, with `all`, `name`, `from_name`
/// and `Display`, and a private `row` that gives the data. The text after the type's name tells
/// serde's errors what was expected.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $type:ident ($expecting:literal): $row:ty {
            $($(#[$doc:meta])* $variant:ident $name:literal => $data:expr;)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(
                #[doc = concat!("`", $name, "`.")]
                $(#[$doc])*
                $variant,
            )*
        }

        impl $type {
            pub(in crate::abi) const ALL: [Self; Self::NAMES.len()] = [$(Self::$variant),*];
            const NAMES: [&str; [$($name),*].len()] = [$($name),*];

            /// Every one that this crate knows.
            pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
                Self::ALL.iter().copied()
            }

            /// The one with exactly this [`name`](Self::name).
            pub const fn from_name(name: &str) -> Option<Self> {
                const SLOTS: usize = (2 * $type::ALL.len()).next_power_of_two();
                static INDEX: $crate::table::NameIndex<{ SLOTS / 4 }, SLOTS> =
                    $crate::table::NameIndex::new(&$type::NAMES);
                match INDEX.find(&Self::NAMES, name.as_bytes()) {
                    Some(position) => Some(*$crate::table::at(&Self::ALL, position)),
                    None => None,
                }
            }

            /// Its spelling, which is also what `Display` prints.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            #[inline]
            pub(in crate::abi) const fn row(self) -> $row {
                const ROWS: &[$row] = &[$($data),*];
                ROWS[self as usize]
            }
        }

        $crate::by_name::shown_by_name!($type, $expecting);
    };
}

pub(super) use named_enum;
