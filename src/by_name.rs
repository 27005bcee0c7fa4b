//! Printing, `serde` and `defmt` by name. A value that is a table index travels as its name,
//! because an index changes when a row is added.

/// Serialises `$type` as its `Display` text, and reads it back with `$parse`, a
/// `fn(&str) -> Option<$type>`. Without that it is never read back, which is for names that are
/// LLVM's to change: what can be read must stay readable.
macro_rules! serde_as_text {
    ($type:ty) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    };
    ($type:ty, $expecting:literal, $parse:expr) => {
        $crate::by_name::serde_as_text!($type);

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str($crate::by_name::TextVisitor($expecting, $parse))
            }
        }
    };
}
pub(crate) use serde_as_text;

/// `Display` for types with a `name`.
macro_rules! display_name {
    ($($type:ty),+) => {$(
        impl core::fmt::Display for $type {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                formatter.pad(self.name())
            }
        }
    )+};
}
pub(crate) use display_name;

/// `Display`, `Debug`, `defmt` and `serde` for a type with `name` and `from_name`.
macro_rules! shown_by_name {
    ($type:ty $(, $expecting:literal)?) => {
        $crate::by_name::display_name!($type);

        impl core::fmt::Debug for $type {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                formatter.pad(self.name())
            }
        }

        #[cfg(feature = "defmt")]
        impl defmt::Format for $type {
            fn format(&self, formatter: defmt::Formatter<'_>) {
                defmt::write!(formatter, "{=str}", self.name())
            }
        }

        $crate::by_name::serde_as_text!($type $(, $expecting, <$type>::from_name)?);
    };
}
pub(crate) use shown_by_name;

/// What is expected, and how to read it.
#[cfg(feature = "serde")]
pub(crate) struct TextVisitor<T>(pub(crate) &'static str, pub(crate) fn(&str) -> Option<T>);

#[cfg(feature = "serde")]
impl<T> serde::de::Visitor<'_> for TextVisitor<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.write_str(self.0)
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        (self.1)(text).ok_or_else(|| E::custom(format_args!("`{text}` is not {}", self.0)))
    }
}
