//! The library's records as Python objects whose attributes are their keys.

use amdgpu_target::job::Refusal;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyMapping, PySequence, PyString, PyType};
use pyo3::{IntoPyObjectExt, intern};
use pythonize::{
    PythonizeListType, PythonizeMappingType, PythonizeTypes, PythonizeUnnamedMappingAdapter,
    pythonize_custom,
};
use serde::Serialize;

use crate::Error;

/// A class of `_records.py`.
pub struct Class(&'static str, PyOnceLock<Py<PyType>>);

/// The [`Class`] of this name.
macro_rules! class {
    ($name:ident) => {{
        static CLASS: $crate::records::Class = $crate::records::Class::new(stringify!($name));
        &CLASS
    }};
}
pub(crate) use class;

impl Class {
    pub const fn new(name: &'static str) -> Class {
        Class(name, PyOnceLock::new())
    }

    /// A record with no keys yet.
    fn empty<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.1.import(py, "amdgpu_target._records", self.0)?.call0()
    }

    pub fn with<'py>(&self, fields: Bound<'py, PyDict>) -> PyResult<Bound<'py, PyAny>> {
        let record = self.empty(fields.py())?;
        record.setattr(intern!(fields.py(), "__dict__"), fields).map(|()| record)
    }

    pub fn of<'py>(&self, py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
        self.with(pythonize_custom::<Inner, _>(py, value)?.cast_into()?)
    }
}

/// The methods of a class that makes its fields only when they are asked for: its own `getters`, and those
/// of the record that its method `record` gives. That one's class has `Fields` after the name.
macro_rules! lazy_record {
    ($name:ident { $($getters:tt)* }) => {
        #[pymethods]
        impl $name {
            $($getters)*

            /// Its keys.
            fn keys<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                self.record(py)?.call_method0("keys")
            }

            /// It as plain dictionaries.
            fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                self.record(py)?.call_method0("to_dict")
            }

            fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
                self.record(py)?.getattr(name)
            }

            fn __getitem__<'py>(&self, key: Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
                self.record(key.py())?.get_item(key)
            }

            fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyIterator>> {
                self.record(py)?.try_iter()
            }

            fn __len__(&self, py: Python) -> PyResult<usize> {
                self.record(py)?.len()
            }

            fn __eq__(&self, other: Bound<PyAny>) -> PyResult<bool> {
                self.record(other.py())?.eq(other)
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                self.record(py)?.call_method0("__reduce__")
            }

            fn __repr__(&self, py: Python) -> PyResult<String> {
                Ok(self.record(py)?.repr()?.to_string().replacen(concat!(stringify!($name), "Fields"), stringify!($name), 1))
            }
        }
    };
}
pub(crate) use lazy_record;

/// Has each object within a record become `Fields`.
struct Inner;

fn inner(value: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyAny>> {
    match value.cast_exact::<PyDict>() {
        Ok(fields) => class!(Fields).with(fields.clone()),
        Err(_) => Ok(value),
    }
}

impl PythonizeTypes for Inner {
    type Map = Inner;
    type NamedMap = PythonizeUnnamedMappingAdapter<Inner>;
    type List = Inner;
}

impl PythonizeMappingType for Inner {
    type Builder<'py> = Bound<'py, PyDict>;

    fn builder<'py>(py: Python<'py>, _: Option<usize>) -> PyResult<Bound<'py, PyDict>> {
        Ok(PyDict::new(py))
    }

    fn push_item<'py>(
        fields: &mut Self::Builder<'py>,
        key: Bound<'py, PyAny>,
        value: Bound<'py, PyAny>,
    ) -> PyResult<()> {
        // Every record has the same keys, which would take more memory than the values do.
        let key = PyString::intern(key.py(), key.cast::<PyString>()?.to_str()?);
        fields.set_item(key, inner(value)?)
    }

    fn finish<'py>(fields: Self::Builder<'py>) -> PyResult<Bound<'py, PyMapping>> {
        Ok(fields.into_mapping())
    }
}

impl PythonizeListType for Inner {
    fn create_sequence<'py, T, U>(
        py: Python<'py>,
        items: impl IntoIterator<Item = T, IntoIter = U>,
    ) -> PyResult<Bound<'py, PySequence>>
    where
        T: IntoPyObject<'py>,
        U: ExactSizeIterator<Item = T>,
    {
        let list = PyList::empty(py);
        items.into_iter().try_for_each(|it| list.append(inner(it.into_bound_py_any(py)?)?))?;
        Ok(list.into_sequence())
    }
}

/// The records for many inputs, of which some may be refused.
pub struct Answers<'py> {
    class: &'static Class,
    records: Bound<'py, PyList>,
    causes: Vec<String>,
}

impl<'py> Answers<'py> {
    pub fn new(py: Python<'py>, class: &'static Class) -> Answers<'py> {
        Answers { class, records: PyList::empty(py), causes: Vec::new() }
    }

    pub fn add(&mut self, answer: Result<impl Serialize, Refusal>) -> PyResult<()> {
        let (py, class) = (self.records.py(), self.class);
        self.note(answer.as_ref().err());
        self.push(answer.map_or_else(|it| class.of(py, &it), |it| class.of(py, &it))?)
    }

    /// Keeps the cause, if an input was refused.
    pub fn note(&mut self, refusal: Option<&Refusal>) {
        if let Some(refusal) = refusal {
            let input = refusal.input.as_ref().map(|it| format!("{it}: ")).unwrap_or_default();
            self.causes.push(input + &refusal.error);
        }
    }

    /// Adds a record that is an object already.
    pub fn push(&mut self, record: Bound<'py, PyAny>) -> PyResult<()> {
        let py = record.py();
        self.records.append(record)?;
        if self.records.len().is_multiple_of(1024) { py.check_signals() } else { Ok(()) }
    }

    /// It raises if any was refused.
    pub fn finish(self) -> PyResult<Bound<'py, PyList>> {
        match self.causes.is_empty() {
            true => Ok(self.records),
            false => Err(Error::new_err((self.causes.join("\n"), self.records.unbind()))),
        }
    }
}
