//! A line of JSON as a Python object whose attributes are its keys.

use std::collections::HashMap;
use std::fmt;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyType};
use pyo3::{IntoPyObjectExt, intern};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

pub struct Reader {
    /// The class of a record, and of the objects inside one.
    classes: [Py<PyType>; 2],
    /// Every record has the same keys, so they share the strings.
    keys: HashMap<String, Py<PyString>>,
}

impl Reader {
    pub fn new(class: Bound<PyType>) -> PyResult<Reader> {
        let inner = class.py().import("amdgpu_target._records")?.getattr("Fields")?.cast_into()?;
        Ok(Reader { classes: [class.unbind(), inner.unbind()], keys: HashMap::new() })
    }

    pub fn read<'py>(&mut self, py: Python<'py>, line: &[u8]) -> PyResult<Bound<'py, PyAny>> {
        let value = Value { py, reader: self, is_inner: false };
        let read = value.deserialize(&mut serde_json::Deserializer::from_slice(line));
        read.map_err(|error| PyRuntimeError::new_err(error.to_string()))?
    }
}

struct Value<'a, 'py> {
    py: Python<'py>,
    reader: &'a mut Reader,
    is_inner: bool,
}

impl<'py> Value<'_, 'py> {
    fn inner(&mut self) -> Value<'_, 'py> {
        Value { py: self.py, reader: self.reader, is_inner: true }
    }
}

/// A failure in Python, such as an interrupt, is passed on as it is.
type Made<'py> = PyResult<Bound<'py, PyAny>>;

impl<'de, 'py> DeserializeSeed<'de> for Value<'_, 'py> {
    type Value = Made<'py>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Made<'py>, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de, 'py> Visitor<'de> for Value<'_, 'py> {
    type Value = Made<'py>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a record, or a value that one may have")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Made<'py>, E> {
        Ok(Ok(self.py.None().into_bound(self.py)))
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Made<'py>, E> {
        Ok(value.into_bound_py_any(self.py))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Made<'py>, E> {
        Ok(value.into_bound_py_any(self.py))
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Made<'py>, E> {
        Ok(value.into_bound_py_any(self.py))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Made<'py>, A::Error> {
        let mut list = Ok(PyList::empty(self.py));
        while let Some(item) = items.next_element_seed(self.inner())? {
            list = list.and_then(|list| list.append(item?).map(|()| list));
        }
        Ok(list.map(Bound::into_any))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut pairs: A) -> Result<Made<'py>, A::Error> {
        let (py, mut fields) = (self.py, Ok(PyDict::new(self.py)));
        while let Some(key) = pairs.next_key::<&str>()? {
            let (value, keys) = (pairs.next_value_seed(self.inner())?, &mut self.reader.keys);
            let key = match keys.get(key) {
                Some(known) => known,
                None => keys.entry(key.to_owned()).or_insert(PyString::intern(py, key).unbind()),
            };
            fields = fields.and_then(|fields| fields.set_item(key, value?).map(|()| fields));
        }
        let record = self.reader.classes[usize::from(self.is_inner)].bind(py).call0();
        Ok(record
            .and_then(|record| record.setattr(intern!(py, "__dict__"), fields?).map(|()| record)))
    }
}
