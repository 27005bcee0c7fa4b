//! What several operands declare alike.

/// Declares an enum whose values count from 0 and have one name each on every processor.
macro_rules! named_values {
    ($(#[$meta:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$doc])* $variant,)*
        }

        impl $type {
            const NAMES: &[&str] = &[$($name),*];

            /// The value with this number, if there is one.
            #[inline]
            pub const fn from_bits(bits: u8) -> Option<$type> {
                $(if bits == $type::$variant as u8 {
                    return Some($type::$variant);
                })*
                None
            }

            /// The value's number.
            #[inline]
            pub const fn bits(self) -> u8 {
                self as u8
            }

            /// The assembler's name.
            #[inline]
            pub const fn name(self) -> &'static str {
                $type::NAMES[self as usize]
            }
        }

        $crate::by_name::display_name!($type);
    };
}

/// Serialises a byte-sized field as its number, and refuses a number that the field cannot hold.
macro_rules! serde_as_bits {
    ($type:ident, $wanted:literal) => {
        serde_as_bits!($type, $wanted, bits, from_bits);
    };
    ($type:ident, $wanted:literal, $to:ident, $from:ident) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u8(self.$to())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                use serde::de::{Error, Unexpected};
                let bits = u8::deserialize(input)?;
                let found = Unexpected::Unsigned(bits.into());
                $type::$from(bits).ok_or_else(|| Error::invalid_value(found, &$wanted))
            }
        }
    };
}
