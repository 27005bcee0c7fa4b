//! Serde for the packed types.

use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize, Serializer};

use super::{Builtin, Element, Type};
use crate::abi::AddressSpace;
use crate::by_name::serde_as_text;

serde_as_text!(Builtin, "the symbol of an OpenCL built-in", Builtin::from_symbol);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Type")]
struct Parts {
    element: Element,
    lanes: u8,
    pointer: Option<Pointer>,
}

#[derive(Serialize, Deserialize)]
struct Pointer {
    address_space: AddressSpace,
    is_const: bool,
    is_volatile: bool,
}

/// As its `element`, `lanes` and optional `pointer`.
impl Serialize for Type {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pointer = self.address_space().map(|address_space| Pointer {
            address_space,
            is_const: self.is_const(),
            is_volatile: self.is_volatile(),
        });
        Parts { element: self.element(), lanes: self.lanes(), pointer }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Type {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Type, D::Error> {
        let Parts { element, lanes, pointer } = Parts::deserialize(deserializer)?;
        let value =
            if lanes == 1 { Some(Type::new(element)) } else { Type::vector(element, lanes) };
        let value =
            value.ok_or_else(|| de::Error::custom("a vector has 2, 3, 4, 8 or 16 numbers"))?;
        let Some(Pointer { address_space, is_const, is_volatile }) = pointer else {
            return Ok(value);
        };
        let pointer = value.pointer_in(address_space);
        let pointer =
            pointer.ok_or_else(|| de::Error::custom("an address space is from 0 to 9"))?;
        let pointer = if is_const { pointer.with_const() } else { pointer };
        Ok(if is_volatile { pointer.with_volatile() } else { pointer })
    }
}
