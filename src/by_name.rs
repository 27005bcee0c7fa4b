//! Printing, `serde` and `defmt` by name. A value that is a table index travels as its name,
//! because an index changes when a row is added.

/// Serialises `$type` as its `Display` text, and reads it back with `$parse`, a
/// `fn(&str) -> Option<$type>`. `$expecting` describes the text in an error.
///
/// Without those two, the type gets no `Deserialize`. That is for names that LLVM may change, because
/// whatever one release can read, every later one must.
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

/// Reads a string for `serde`: a description of the text, and the function that parses it.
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

#[cfg(test)]
mod tests {
    extern crate std;

    use std::format;

    #[derive(PartialEq)]
    struct Colour(usize);

    impl Colour {
        const NAMES: [&str; 2] = ["red", "green"];

        fn name(&self) -> &'static str {
            Colour::NAMES[self.0]
        }

        #[cfg(feature = "serde")]
        fn from_name(name: &str) -> Option<Colour> {
            Colour::NAMES.iter().position(|own| *own == name).map(Colour)
        }
    }

    shown_by_name!(Colour, "a colour");

    #[test]
    fn a_value_prints_as_its_name_and_honours_width() {
        assert_eq!(format!("{0:>5}|{0:<5?}|", Colour(0)), "  red|red  |");
    }

    #[test]
    #[cfg(feature = "serde")]
    fn a_value_is_stored_as_its_name_and_never_as_its_index() {
        assert_eq!(serde_json::to_string(&Colour(1)).unwrap(), r#""green""#);
        assert_eq!(serde_json::from_str::<Colour>(r#""green""#).unwrap(), Colour(1));
        assert!(serde_json::from_str::<Colour>("1").is_err());
        let refusal = serde_json::from_str::<Colour>(r#""blue""#).unwrap_err();
        assert!(format!("{refusal}").starts_with("`blue` is not a colour"));
    }
}
