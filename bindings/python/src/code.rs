//! The jobs that read GPU code.

use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use amdgpu_target::Answer;
use amdgpu_target::host::Filter;
use amdgpu_target::isa::DecodeError;
use amdgpu_target::job::{
    self, Accept, Compared, Input, InstructionRecord, JobError, KernelOptions, Listing, Margins,
    Order, ScanKind, Sink, Steps, Verified, VerifyOptions, keep, parse,
};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use serde::Serialize;

use crate::arguments::{self, Bytes, Symbols, about, number, parsed, refused};
use crate::records::{Class, class};
use crate::run::{Batch, Outlet, Run, Threads, records_of};

/// Some files, with what to choose of them and how many threads to use.
#[pyclass(frozen, module = "amdgpu_target._native")]
pub struct Code {
    input: Input,
    jobs: Option<NonZeroUsize>,
}

impl Code {
    /// For a job that starts no thread for an input that is small.
    fn threads_by_size(&self) -> Threads {
        if self.input.is_small() { Threads::None } else { Threads::Many(self.jobs) }
    }

    /// For a job that never starts one.
    fn one_thread(&self) -> Threads {
        if self.input.is_small() { Threads::None } else { Threads::One }
    }

    fn start<T: Send>(
        &self,
        py: Python,
        threads: Threads,
        batch: impl Fn(Vec<T>) -> Box<dyn Batch> + Send + Sync + 'static,
        job: impl FnOnce(Input, &mut Outlet<T>) -> Result<Answer, JobError> + Send + 'static,
    ) -> PyResult<Run> {
        let mut input = self.input.clone();
        input.cancel = Default::default();
        Run::start(py, threads, input.cancel.clone(), batch, |outlet| job(input, outlet))
    }

    /// For a job whose items are the records of `class`.
    fn list<T: Serialize + Send + 'static>(
        &self,
        py: Python,
        threads: Threads,
        class: &'static Class,
        job: impl FnOnce(Input, &mut Outlet<T>) -> Result<Answer, JobError> + Send + 'static,
    ) -> PyResult<Run> {
        self.start(py, threads, records_of(class), job)
    }
}

fn order(sort: Option<&str>, top: Option<Bound<PyAny>>) -> PyResult<Order> {
    Ok(Order::new(sort, parsed("top", top, parse::count)?))
}

/// What `parse` makes of each text in `value`.
fn each_parsed<T, E: std::fmt::Display>(
    value: &Bound<PyAny>,
    parse: fn(&str) -> Result<T, E>,
) -> PyResult<Vec<T>> {
    arguments::all(value, |it| it.extract().and_then(|text| parse(text).map_err(about(text))))
}

fn instructions(
    listing: &Listing,
    records: &mut Vec<InstructionRecord>,
) -> io::Result<Option<DecodeError>> {
    listing.records(|it| keep(it, records))
}

/// The findings of some functions, and how many of the first one's have been given.
struct Findings(std::collections::VecDeque<Verified>, usize);

impl Batch for Findings {
    fn next_object<'py>(&mut self, py: Python<'py>) -> Option<PyResult<Bound<'py, PyAny>>> {
        while self.1 == self.0.front()?.findings.len() {
            (_, self.1) = (self.0.pop_front(), 0);
        }
        let Verified { site, findings, .. } = &self.0[0];
        self.1 += 1;
        Some(class!(Finding).of(py, &site.record(&findings[self.1 - 1])))
    }
}

/// Some text, as one `bytes`.
struct Text(Option<Vec<u8>>);

fn text(bytes: Vec<u8>) -> Box<dyn Batch> {
    Box::new(Text(Some(bytes)))
}

impl Batch for Text {
    fn next_object<'py>(&mut self, py: Python<'py>) -> Option<PyResult<Bound<'py, PyAny>>> {
        self.0.take().map(|it| Ok(PyBytes::new(py, &it).into_any()))
    }
}

#[pymethods]
impl Code {
    #[new]
    #[pyo3(signature = (paths, target=None, filter=None, include=None, define=None, jobs=None))]
    fn new(
        paths: Bound<PyAny>,
        target: Option<&str>,
        filter: Option<&str>,
        include: Option<Vec<PathBuf>>,
        define: Option<Symbols>,
        jobs: Option<Bound<PyAny>>,
    ) -> PyResult<Code> {
        let mut given = 0;
        let mut input = Input::new(arguments::all(&paths, |it| arguments::file(it, &mut given))?);
        let target = target.map(|it| parse::target(it).map_err(about(it))).transpose()?;
        input.filter = target.into_iter().fold(Filter::new(), Filter::with_target);
        input.filter = filter.into_iter().fold(input.filter, Filter::with_text);
        input.source = arguments::source_options(include, define);
        Ok(Code { input, jobs: parsed("jobs", jobs, parse::count)? })
    }

    fn doctor(
        &self,
        device: Bound<PyAny>,
        sysfs: Option<PathBuf>,
        rocminfo: Option<Bound<PyAny>>,
    ) -> PyResult<Run> {
        let named = each_parsed(&device, parse::devices)?.concat();
        let machine = arguments::machine(sysfs, rocminfo)?;
        self.list(device.py(), Threads::Many(self.jobs), class!(Diagnosis), move |input, sink| {
            job::doctor(&input, &named, &machine, sink)
        })
    }

    fn supports(&self, py: Python) -> PyResult<Run> {
        let threads = Threads::Many(self.jobs);
        self.list(py, threads, class!(Support), |input, sink| job::supports(&input, sink))
    }

    fn select(&self, py: Python, target: &str) -> PyResult<Run> {
        let device = parse::device_target(target).map_err(about(target))?;
        self.list(py, self.one_thread(), class!(Choice), move |input, sink| {
            job::select(&input, device, sink).answer
        })
    }

    fn inspect(
        &self,
        kernels: bool,
        dynamic_lds: Option<Bound<PyAny>>,
        workgroup: Option<Bound<PyAny>>,
        require: Bound<PyAny>,
        sort: Option<&str>,
        top: Option<Bound<PyAny>>,
    ) -> PyResult<Run> {
        let (py, order, mut options) = (require.py(), order(sort, top)?, KernelOptions::default());
        options.dynamic_lds = number("dynamic_lds", dynamic_lds)?;
        options.workgroup = parsed("workgroup", workgroup, parse::workgroup_size)?;
        options.require = each_parsed(&require, str::parse)?;
        if kernels || options.ask_for_kernels(&self.input, &order) {
            self.list(py, self.threads_by_size(), class!(Kernel), move |input, sink| {
                job::kernels(&input, &options, &order, keep, sink).answer
            })
        } else {
            self.list(py, self.threads_by_size(), class!(Entry), move |input, sink| {
                job::entries(&input, &order, keep, sink).answer
            })
        }
    }

    fn arguments(
        &self,
        py: Python,
        sort: Option<&str>,
        top: Option<Bound<PyAny>>,
    ) -> PyResult<Run> {
        let order = order(sort, top)?;
        self.list(py, self.threads_by_size(), class!(Argument), move |input, sink| {
            job::arguments(&input, &order, keep, sink).answer
        })
    }

    fn scan(
        &self,
        py: Python,
        loops: bool,
        sort: Option<&str>,
        top: Option<Bound<PyAny>>,
    ) -> PyResult<Run> {
        let order = order(sort, top)?;
        let (kind, class) = match loops {
            true => (ScanKind::Loops, class!(Loop)),
            false => (ScanKind::Kernels, class!(KernelCode)),
        };
        self.list(py, self.threads_by_size(), class, move |input, sink| {
            job::scan(&input, kind, &order, keep, sink).answer
        })
    }

    fn steps(&self, py: Python) -> PyResult<Run> {
        self.list(py, self.threads_by_size(), class!(Step), |input, sink| {
            job::steps(&input, |all: &Steps, records| all.records(|it| keep(it, records)), sink)
        })
    }

    fn graphs(&self, py: Python) -> PyResult<Run> {
        self.start(py, self.threads_by_size(), text, |input, sink| job::graphs(&input, sink))
    }

    fn disassemble(&self, py: Python, live: bool) -> PyResult<Run> {
        self.list(py, self.threads_by_size(), class!(Instruction), move |input, sink| {
            job::disassemble(&input, Margins { live, source: true }, instructions, sink)
        })
    }

    fn source(&self, py: Python) -> PyResult<Run> {
        self.start(py, self.one_thread(), text, |input, sink| job::disassemble_source(&input, sink))
    }

    fn verify(
        &self,
        py: Python,
        slack: bool,
        baseline: Option<Bound<PyAny>>,
        write_baseline: Option<PathBuf>,
        wave: Option<Bound<PyAny>>,
        cu_mode: bool,
    ) -> PyResult<Run> {
        let (mut options, wave) =
            (VerifyOptions::default(), parsed("wave", wave, parse::wave_size)?);
        options.slack = slack;
        options.accept = match (baseline, write_baseline) {
            (None, None) => Accept::Nothing,
            (Some(file), None) => Accept::Known(arguments::file(&file, &mut 0)?),
            (None, Some(path)) => Accept::All(path),
            _ => return Err(refused("give baseline or write_baseline, not both")),
        };
        // A baseline's file may be slow to read.
        let threads = match options.accept {
            Accept::Nothing => self.threads_by_size(),
            _ => Threads::Many(self.jobs),
        };
        let batch = |functions: Vec<_>| Box::new(Findings(functions.into(), 0)) as _;
        self.start(py, threads, batch, move |mut input, sink| {
            (input.source.wave, input.source.cu_mode) = (wave, cu_mode);
            job::verify(&input, &options, sink).answer
        })
    }

    /// Its first file is the old build, and its second the new.
    fn diff(&self, fail_on: Bound<PyAny>, instructions: bool) -> PyResult<Run> {
        let measures = each_parsed(&fail_on, parse::measures)?.concat();
        if self.input.files.len() != 2 {
            return Err(refused("each build is one file or folder"));
        }
        // These records borrow from the builds, so the job's own thread makes the objects.
        let show = move |compared: &Compared, sink: &mut Outlet<Py<PyAny>>| {
            compared.records(usize::MAX, instructions).try_for_each(|record| {
                let made =
                    Python::try_attach(|py| Ok(class!(KernelChange).of(py, &record)?.unbind()));
                let made: PyResult<_> = made.ok_or(io::ErrorKind::BrokenPipe)?;
                sink.take(&mut vec![made?])
            })
        };
        let batch = |objects: Vec<_>| Box::new(objects.into_iter()) as _;
        self.start(fail_on.py(), Threads::Many(self.jobs), batch, move |mut old, sink| {
            let mut new = old.clone();
            new.files = old.files.split_off(1);
            job::diff(&old, &new, &measures, show, sink)
        })
    }
}

/// Each instruction of raw code, or of its hexadecimal digits.
#[pyfunction]
pub fn disassemble_bytes(
    target: &str,
    code: Bound<PyAny>,
    wave: Option<Bound<PyAny>>,
    live: bool,
) -> PyResult<Run> {
    let target = parse::target(target).map_err(about(target))?;
    let wave = parsed("wave", wave, parse::wave_size)?;
    let bytes = match code.extract() {
        Ok(digits) => parse::bytes(digits).map_err(about("bytes"))?,
        Err(_) => code.extract::<Bytes>()?.0.to_vec(),
    };
    let batch = records_of(class!(Instruction));
    Run::start(code.py(), Threads::None, Default::default(), batch, move |sink| {
        job::disassemble_bytes(target, wave, &bytes, live, instructions, sink)
    })
}
