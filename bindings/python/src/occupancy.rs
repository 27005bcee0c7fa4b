//! `occupancy`, which an autotuner calls for every candidate.

use amdgpu_target::cli::{self, OccupancyArgs};
use amdgpu_target::host::OccupancySummary;
use amdgpu_target::{Resources, Subtarget};
use pyo3::exceptions::{PyOverflowError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyIterator;

use crate::Error;
use crate::records::Reader;

/// How many waves of a kernel fit on a SIMD, and what to cut to fit more.
///
/// It is a record like any other, but makes its fields only when they are asked for.
#[pyclass(frozen, mapping, module = "amdgpu_target._native")]
pub struct Occupancy {
    subtarget: Subtarget,
    kernel: Resources,
    record: PyOnceLock<Py<PyAny>>,
}

impl Occupancy {
    fn record<'py>(&self, py: Python<'py>) -> PyResult<&Bound<'py, PyAny>> {
        let record = self.record.get_or_try_init(py, || {
            let json = serde_json::to_vec(&OccupancySummary::new(&self.subtarget, self.kernel))
                .map_err(|it| PyRuntimeError::new_err(it.to_string()))?;
            let class =
                py.import("amdgpu_target._records")?.getattr("OccupancyFields")?.cast_into()?;
            Reader::new(class)?.read(py, &json).map(Bound::unbind)
        });
        Ok(record?.bind(py))
    }
}

#[pymethods]
impl Occupancy {
    /// The waves that fit: 0 for a kernel that cannot start.
    #[getter]
    fn waves(&self) -> u8 {
        self.subtarget.waves_and_limiter(self.kernel).0
    }

    /// What keeps more off the SIMD.
    #[getter]
    fn limiter(&self) -> &'static str {
        self.subtarget.waves_and_limiter(self.kernel).1.name()
    }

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

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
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
        Ok(self.record(py)?.repr()?.to_string().replacen("OccupancyFields", "Occupancy", 1))
    }
}

fn number<'py, T: FromPyObjectOwned<'py, Error = PyErr>>(
    name: &str,
    value: Option<Bound<'py, PyAny>>,
) -> PyResult<Option<T>> {
    let Some(value) = value else { return Ok(None) };
    value.extract().map(Some).map_err(|error: PyErr| {
        match error.is_instance_of::<PyOverflowError>(value.py()) {
            true => Error::new_err(format!(
                "{name} must be from 0 to {}",
                (1u64 << (8 * size_of::<T>())) - 1
            )),
            false => error,
        }
    })
}

/// Names the argument that an error is about.
pub fn about<E: std::fmt::Display>(name: &str) -> impl Fn(E) -> PyErr {
    move |error| Error::new_err(format!("{name}: {error:#}"))
}

/// How many waves of a kernel fit on a SIMD. A resource that is left out sets no limit.
///
/// `vgprs` are the architectural ones or, with no `agprs`, the total. `lds` and `workgroup` are the
/// bytes and work-items of one workgroup. A kernel that cannot start has 0 `waves`, and an `error`.
#[pyfunction]
#[pyo3(signature = (target, *, vgprs=None, agprs=None, sgprs=None, lds=None, workgroup=None, wave=None, cu_mode=false, dynamic_vgprs=None))]
#[expect(clippy::too_many_arguments, reason = "they are the subcommand's flags")]
pub fn occupancy(
    target: &str,
    vgprs: Option<Bound<PyAny>>,
    agprs: Option<Bound<PyAny>>,
    sgprs: Option<Bound<PyAny>>,
    lds: Option<Bound<PyAny>>,
    workgroup: Option<Bound<PyAny>>,
    wave: Option<Bound<PyAny>>,
    cu_mode: bool,
    dynamic_vgprs: Option<Bound<PyAny>>,
) -> PyResult<Occupancy> {
    let wave = wave.map(|it| cli::parse_wave_size(&it.to_string()));
    let dynamic_vgprs = dynamic_vgprs.map(|it| cli::block_size(&it.to_string()));
    let arguments = OccupancyArgs {
        subtarget: cli::parse_subtarget(target).map_err(about(target))?,
        vgprs: number("vgprs", vgprs)?,
        agprs: number("agprs", agprs)?,
        sgprs: number("sgprs", sgprs)?,
        lds: number("lds", lds)?,
        workgroup: number("workgroup", workgroup)?,
        wave: wave.transpose().map_err(about("wave"))?,
        cu_mode,
        dynamic_vgprs: dynamic_vgprs.transpose().map_err(about("dynamic_vgprs"))?,
    };
    Ok(Occupancy {
        subtarget: arguments.subtarget().map_err(about(target))?,
        kernel: arguments.kernel(),
        record: PyOnceLock::new(),
    })
}
