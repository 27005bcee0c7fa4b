//! `occupancy`, which an autotuner calls for every candidate.

use amdgpu_target::job::{self, OccupancyOptions, parse};
use amdgpu_target::summary::OccupancySummary;
use amdgpu_target::{Resources, Subtarget};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::arguments::{about, number, parsed, subtarget};
use crate::records::{class, lazy_record};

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
            let summary = OccupancySummary::new(&self.subtarget, self.kernel);
            class!(OccupancyFields).of(py, &summary).map(Bound::unbind)
        });
        Ok(record?.bind(py))
    }
}

lazy_record!(Occupancy {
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
});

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
    let mut options = OccupancyOptions::default();
    options.vgprs = number("vgprs", vgprs)?;
    options.agprs = number("agprs", agprs)?;
    options.sgprs = number("sgprs", sgprs)?;
    options.lds = number("lds", lds)?;
    options.workgroup = number("workgroup", workgroup)?;
    options.wave = parsed("wave", wave, parse::wave_size)?;
    options.cu_mode = cu_mode;
    options.dynamic_vgprs = parsed("dynamic_vgprs", dynamic_vgprs, parse::dynamic_vgprs)?;
    let (subtarget, kernel) =
        job::occupancy(subtarget(target)?, &options).map_err(about(target))?;
    Ok(Occupancy { subtarget, kernel, record: PyOnceLock::new() })
}
