//! A code object as it lies in GPU memory.

use std::collections::HashMap;

use amdgpu_target::object::{self, CodeObject, Name, Segment, Variable};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::arguments::{Bytes, refused, unsigned};
use crate::records::class;

/// What a linked code object takes in GPU memory, and the bytes to put there.
#[pyclass(frozen, module = "amdgpu_target._native")]
pub struct Image {
    code: Bytes,
    /// The bytes that it takes.
    #[pyo3(get)]
    size: u64,
    /// What its GPU address must be a multiple of.
    #[pyo3(get)]
    alignment: u64,
}

pub fn read(code: &Bytes) -> PyResult<object::Image<'_>> {
    CodeObject::parse(&code.0).map_err(refused)?.image().map_err(refused)
}

#[pymethods]
impl Image {
    #[new]
    fn new(code: Bytes) -> PyResult<Image> {
        let (size, alignment) = read(&code).map(|it| (it.size(), it.alignment()))?;
        Ok(Image { code, size, alignment })
    }

    /// Its parts in the order of their addresses, for a driver that maps each with its own rights.
    #[getter]
    fn segments<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let record = |Segment { address, size, is_writable, is_executable, .. }| {
            let fields = PyDict::new(py);
            fields.set_item("address", address)?;
            fields.set_item("size", size)?;
            fields.set_item("is_writable", is_writable)?;
            fields.set_item("is_executable", is_executable)?;
            class!(Segment).with(fields)
        };
        read(&self.code)?.segments().map(record).collect()
    }

    /// The variable with this name, mangled if it comes from C++, or `None`.
    fn variable<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        let record = |Variable { address, size, .. }| {
            let fields = PyDict::new(py);
            fields.set_item("address", address)?;
            fields.set_item("size", size)?;
            class!(Variable).with(fields)
        };
        read(&self.code)?.variable(name).map(record).transpose()
    }

    /// The bytes for the GPU to see at the address `base`.
    ///
    /// `symbols` has the GPU address of each symbol that the code uses and does not define.
    #[pyo3(signature = (base, symbols=None))]
    fn load<'py>(
        &self,
        base: Bound<'py, PyAny>,
        symbols: Option<HashMap<String, u64>>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let (py, base, image) = (base.py(), unsigned("base", &base)?, read(&self.code)?);
        let outside = |name: Name| symbols.as_ref()?.get(name.to_str()?).copied();
        let size = isize::try_from(self.size).map_err(|_| refused("the image is too large"))?;
        PyBytes::new_with(py, size as usize, |memory| {
            image.load(base, memory, outside).map_err(refused)
        })
    }
}
