//! From a loaded kernel to the values that start it.

use std::collections::HashMap;

use amdgpu_target::abi::ImplicitArgument;
use amdgpu_target::job::parse;
use amdgpu_target::launch::{self, Chip, ComputeRegisters, Dispatch, FenceScope, Runtime};
use amdgpu_target::object::Kernel;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::arguments::{self, Bytes, about, number, refused, subtarget, unsigned};
use crate::image;
use crate::records::class;

/// A kernel that is checked against a device, once its code object is loaded at the GPU address `base`.
///
/// `hidden` has the hidden arguments that only a runtime knows, such as "hidden_printf_buffer". `stack`
/// is the scratch memory for a work-item whose stack has no known size. A kernel with no metadata is
/// taken only `without_metadata`, and its caller then lays out the argument block.
#[pyclass(frozen, module = "amdgpu_target._native")]
pub struct Launcher {
    code: Bytes,
    kernel: String,
    launcher: launch::Launcher,
}

fn find<'a>(code: &'a Bytes, name: &str) -> PyResult<Kernel<'a>> {
    let found = image::read(code)?.kernel(name).map_err(refused)?;
    found.ok_or_else(|| refused(format_args!("the code object exports no kernel {name:?}")))
}

/// Each size is a number, or one for each dimension.
fn sized(
    grid: &Bound<PyAny>,
    workgroup: &Bound<PyAny>,
    dynamic_lds: Option<Bound<PyAny>>,
) -> PyResult<Dispatch> {
    let grid = arguments::all(grid, |it| unsigned("grid", it))?;
    let workgroup = arguments::all(workgroup, |it| unsigned("workgroup", it))?;
    let dispatch = match (&grid[..], &workgroup[..]) {
        (&[x], &[i]) => Dispatch::new([x], [i]),
        (&[x, y], &[i, j]) => Dispatch::new([x, y], [i, j]),
        (&[x, y, z], &[i, j, k]) => Dispatch::new([x, y, z], [i, j, k]),
        _ => return Err(refused("grid and workgroup must both have 1, 2 or 3 dimensions")),
    };
    Ok(dispatch.with_dynamic_lds(number("dynamic_lds", dynamic_lds)?.unwrap_or(0)))
}

fn scope(name: &str) -> PyResult<FenceScope> {
    match name {
        "none" => Ok(FenceScope::None),
        "agent" => Ok(FenceScope::Agent),
        "system" => Ok(FenceScope::System),
        _ => Err(refused(format_args!("a fence is none, agent or system, and not {name:?}"))),
    }
}

#[pymethods]
impl Launcher {
    #[new]
    #[pyo3(signature = (code, kernel, device, base, *, hidden=None, stack=None, without_metadata=false))]
    fn new(
        code: Bytes,
        kernel: String,
        device: &str,
        base: Bound<PyAny>,
        hidden: Option<HashMap<String, u64>>,
        stack: Option<Bound<PyAny>>,
        without_metadata: bool,
    ) -> PyResult<Launcher> {
        let device = parse::device_target(device).map_err(about(device))?;
        let mut runtime =
            number("stack", stack)?.into_iter().fold(Runtime::new(), Runtime::with_stack);
        for (name, value) in hidden.into_iter().flatten() {
            let argument = ImplicitArgument::from_name(&name).ok_or("it is no hidden argument");
            runtime = runtime.with(argument.map_err(about(&name))?, value);
        }
        if without_metadata {
            runtime = runtime.without_metadata();
        }
        let base = unsigned("base", &base)?;
        let launcher = launch::Launcher::new(&find(&code, &kernel)?, device, base, &runtime);
        Ok(Launcher { launcher: launcher.map_err(about(&kernel))?, code, kernel })
    }

    /// The size of the argument block in bytes.
    #[getter]
    fn argument_bytes(&self) -> u32 {
        self.launcher.argument_bytes()
    }

    /// What the block's GPU address must be a multiple of.
    #[getter]
    fn argument_alignment(&self) -> u32 {
        self.launcher.argument_alignment()
    }

    /// The most work-items that a workgroup can have.
    #[getter]
    fn max_workgroup_size(&self) -> u32 {
        self.launcher.max_workgroup_size()
    }

    /// The bytes of scratch memory for a wave, with any stack.
    #[getter]
    fn wave_scratch_bytes(&self) -> u32 {
        self.launcher.wave_scratch_bytes()
    }

    /// An argument block with `values`: the little-endian bytes of each argument that is not hidden.
    ///
    /// Each is any buffer, such as the result of `struct.pack` or a scalar of NumPy or `ctypes`.
    #[pyo3(signature = (*values))]
    fn arguments<'py>(&self, py: Python<'py>, values: Vec<Bytes>) -> PyResult<Bound<'py, PyBytes>> {
        let (kernel, values) =
            (find(&self.code, &self.kernel)?, Vec::from_iter(values.iter().map(|it| &*it.0)));
        PyBytes::new_with(py, self.argument_bytes() as usize, |block| {
            kernel.write_arguments(&values, block).map_err(refused)
        })
    }

    /// The AQL packet, and `block` with its hidden arguments, which the GPU must see at `address`.
    ///
    /// `grid` and `workgroup` both count work-items. `completion_signal` is the handle of a signal that counts down when
    /// the kernel ends. Without a `barrier` it may start before the packets ahead of it have finished.
    #[pyo3(signature = (grid, workgroup, block, address, *, dynamic_lds=None, global_offset=None, completion_signal=None, barrier=true, acquire="system", release="system"))]
    #[expect(clippy::too_many_arguments, reason = "they are the packet's fields")]
    fn dispatch<'py>(
        &self,
        grid: Bound<'py, PyAny>,
        workgroup: Bound<'py, PyAny>,
        block: Bytes,
        address: Bound<'py, PyAny>,
        dynamic_lds: Option<Bound<'py, PyAny>>,
        global_offset: Option<[u64; 3]>,
        completion_signal: Option<Bound<'py, PyAny>>,
        barrier: bool,
        acquire: &str,
        release: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        let dispatch = sized(&grid, &workgroup, dynamic_lds)?
            .with_global_offset(global_offset.unwrap_or_default())
            .with_completion_signal(number("completion_signal", completion_signal)?.unwrap_or(0))
            .with_fences(scope(acquire)?, scope(release)?);
        let dispatch = if barrier { dispatch } else { dispatch.without_barrier() };
        let (mut block, address) = (block.0.to_vec(), unsigned("address", &address)?);
        let packet = self.launcher.dispatch(&dispatch, &mut block, address).map_err(refused)?;
        let fields = PyDict::new(grid.py());
        fields.set_item("packet", packet.to_bytes())?;
        fields.set_item("block", block)?;
        class!(Dispatched).with(fields)
    }

    /// The same launch as register values, for a driver with no AQL queue.
    ///
    /// A kernel with scratch memory needs `scratch`: a buffer's layout, and its GPU address.
    #[pyo3(signature = (grid, workgroup, *, dynamic_lds=None, scratch=None))]
    fn registers<'py>(
        &self,
        grid: Bound<'py, PyAny>,
        workgroup: Bound<'py, PyAny>,
        dynamic_lds: Option<Bound<'py, PyAny>>,
        scratch: Option<(Bound<'py, Scratch>, u64)>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let dispatch = sized(&grid, &workgroup, dynamic_lds)?;
        let scratch = scratch.as_ref().map(|(layout, address)| (&layout.get().0, *address));
        let it: ComputeRegisters = self.launcher.registers(&dispatch, scratch).map_err(refused)?;
        let fields = PyDict::new(grid.py());
        fields.set_item("program_address", it.program_address)?;
        fields.set_item("pgm", it.pgm)?;
        fields.set_item("pgm_rsrc1", it.pgm_rsrc1)?;
        fields.set_item("pgm_rsrc2", it.pgm_rsrc2)?;
        fields.set_item("pgm_rsrc3", it.pgm_rsrc3)?;
        fields.set_item("tmpring_size", it.tmpring_size)?;
        fields.set_item("scratch_base", it.scratch_base)?;
        fields.set_item("scratch_descriptor", it.scratch_descriptor)?;
        class!(ComputeRegisters).with(fields)
    }
}

/// The layout of a scratch buffer, for waves that need at most `wave_bytes` each.
///
/// The counts are those of the whole chip, as its driver reports them.
#[pyclass(frozen, module = "amdgpu_target._native")]
pub struct Scratch(launch::Scratch);

#[pymethods]
impl Scratch {
    #[new]
    #[pyo3(signature = (device, wave_bytes, *, compute_units, shader_engines, dies=None))]
    fn new(
        device: &str,
        wave_bytes: Bound<PyAny>,
        compute_units: Bound<PyAny>,
        shader_engines: Bound<PyAny>,
        dies: Option<Bound<PyAny>>,
    ) -> PyResult<Scratch> {
        let units = unsigned("compute_units", &compute_units)?;
        let chip = Chip::new(units, unsigned("shader_engines", &shader_engines)?);
        let chip = number("dies", dies)?.into_iter().fold(chip, Chip::with_dies);
        let wave_bytes = unsigned("wave_bytes", &wave_bytes)?;
        launch::Scratch::new(&subtarget(device)?, chip, wave_bytes).map(Scratch).map_err(refused)
    }

    /// The bytes of the buffer.
    #[getter]
    fn size(&self) -> u64 {
        self.0.size()
    }

    /// The bytes that it has for each wave.
    #[getter]
    fn wave_bytes(&self) -> u32 {
        self.0.wave_bytes()
    }

    /// `COMPUTE_TMPRING_SIZE`.
    #[getter]
    fn tmpring_size(&self) -> u32 {
        self.0.tmpring_size()
    }
}
