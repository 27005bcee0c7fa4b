//! The library's jobs, which the subcommands call, and the flags that they share.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use amdgpu_target::Answer;
use amdgpu_target::host::Package;
use amdgpu_target::isa::DecodeError;
use amdgpu_target::job::{
    self, Collected, File, Input, JobError, KernelOptions, Listing, MachineSource, Margins, Order,
    ScanKind, Steps, VerifyOptions, keep, parse,
};
use amdgpu_target::summary::Measure;
use serde_json::Value;

use crate::{run, sample};

const FILES: &str = "tests/object/files";

/// Each job's answer for `input`.
fn answers(input: impl Fn() -> Input) -> Vec<Result<Answer, JobError>> {
    let (order, options) = (&Order::default(), &KernelOptions::default());
    let devices = parse::devices("gfx90a:xnack-").unwrap();
    let nothing = |_: &Listing, _: &mut Vec<()>| Ok(None::<DecodeError>);
    vec![
        job::doctor(&input(), &devices, &MachineSource::This, &mut Collected::default()),
        job::supports(&input(), &mut Collected::default()),
        job::select(&input(), devices[0].target, &mut Collected::default()).answer,
        job::entries(&input(), order, keep, &mut Collected::default()).answer,
        job::kernels(&input(), options, order, keep, &mut Collected::default()).answer,
        job::arguments(&input(), order, keep, &mut Collected::default()).answer,
        job::scan(&input(), ScanKind::Kernels, order, keep, &mut Collected::default()).answer,
        job::graphs(&input(), &mut Collected::default()),
        job::disassemble(&input(), Margins::default(), nothing, &mut Collected::default()),
        job::verify(&input(), &VerifyOptions::default(), &mut Collected::default()).answer,
        job::diff(
            &input(),
            &input(),
            &[Measure::Waves],
            |_, _| Ok(()),
            &mut Collected::<()>::default(),
        ),
    ]
}

#[test]
fn a_job_that_is_cancelled_part_of_the_way_has_no_answer() {
    let copies = || {
        let file = File::Bytes("copy".to_owned(), Arc::new(sample("library.so")));
        Input::new(vec![file; 3])
    };
    assert!(
        answers(copies).iter().all(|it| matches!(it, Ok(Answer::Yes))),
        "{:?}",
        answers(copies)
    );

    let cancelled = || {
        let (mut input, calls) = (copies(), AtomicUsize::new(0));
        let cancel = Arc::clone(&input.cancel);
        input.progress = Some(Arc::new(move |_, _| {
            cancel.fetch_or(calls.fetch_add(1, Ordering::Relaxed) > 0, Ordering::Relaxed);
        }));
        input
    };
    for answer in answers(cancelled) {
        assert!(matches!(answer, Err(JobError::Cancelled)), "{answer:?}");
    }
}

#[test]
fn progress_rises_within_the_size_of_the_input() {
    let (mut input, seen) = (Input::new([FILES]), Arc::new(Mutex::new(Vec::new())));
    let told = Arc::clone(&seen);
    input.progress = Some(Arc::new(move |done, size| told.lock().unwrap().push((done, size))));
    _ = job::entries(&input, &Order::default(), keep, &mut Collected::default());

    let size: u64 =
        fs::read_dir(FILES).unwrap().map(|it| it.unwrap().metadata().unwrap().len()).sum();
    let seen = seen.lock().unwrap();
    assert!(seen.iter().all(|it| it.0 <= size && it.1 == size), "{seen:?}");
    assert!(seen.is_sorted() && seen.last().unwrap().0 > size / 2, "{seen:?}");
}

#[test]
fn progress_starts_again_with_each_walk_over_a_package() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let told = Arc::clone(&seen);
    let package = Package::new().with_path(FILES);
    let package = package.with_progress(move |done| told.lock().unwrap().push(done));
    for _ in 0..2 {
        let binaries = Vec::from_iter(package.binaries().flatten());
        binaries.iter().rev().for_each(|it| _ = it.bundles().count());
        let seen = std::mem::take(&mut *seen.lock().unwrap());
        assert!(seen[0] == 0 && seen.is_sorted() && seen[seen.len() - 1] > 0, "{seen:?}");
    }
}

/// The program writes these two by hand, for speed.
#[test]
fn listings_in_json_are_the_librarys_records() {
    fn values(found: Collected<impl serde::Serialize>) -> Vec<Value> {
        found.items.iter().map(|it| serde_json::to_value(it).unwrap()).collect()
    }
    let folder = tempfile::tempdir().unwrap();
    let calling = folder.path().join("calling.hsaco");
    fs::write(&calling, crate::calls::calling()).unwrap();
    // Its source lines have a name with something to escape.
    let odd = folder.path().join("sc\u{e4}l\"e.s");
    fs::copy("examples/scale.s", &odd).unwrap();

    for path in [calling.to_str().unwrap(), odd.to_str().unwrap(), "examples/scale.s"] {
        let (input, mut lines, mut steps) =
            (Input::new([path]), Collected::default(), Collected::default());
        let view = |all: &Listing, out: &mut Vec<_>| all.records(|it| keep(it, out));
        let margins = Margins { live: true, source: true };
        assert!(job::disassemble(&input, margins, view, &mut lines).unwrap().is_yes());
        let printed = run(&["disassemble", "--live", "--json", path]);
        assert!(printed.stdout.is_ascii());
        assert_eq!(printed.records(), values(lines));

        let view = |all: &Steps, out: &mut Vec<_>| all.records(|it| keep(it, out));
        assert!(job::steps(&input, view, &mut steps).unwrap().is_yes());
        assert_eq!(run(&["scan", "--instructions", "--json", path]).records(), values(steps));
    }
}

#[test]
fn every_subcommand_that_reads_code_takes_what_assembly_needs() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("outer.s");
    let source =
        ".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"\n.if WANTED\n.include \"scale.s\"\n.endif\n";
    fs::write(&path, source).unwrap();
    let path = path.to_str().unwrap();
    for command in [
        &["doctor", "--device", "gfx942"][..],
        &["supports"],
        &["select", "gfx942"],
        &["inspect", "--kernels"],
        &["scan"],
        &["disassemble"],
        &["verify"],
        &["diff", "--fail-on", "waves", path],
    ] {
        let status = |flags: &[&str]| run(&[command, &[path], flags].concat()).status;
        assert_eq!(status(&["-I", "examples", "-D", "WANTED"]), 0, "{command:?}");
        assert_eq!([status(&["-I", "examples"]), status(&["-D", "WANTED"])], [2, 2], "{command:?}");
    }
}

#[test]
fn a_job_is_cancelled_within_a_tar() {
    let (mut tar, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_gnu());
    let zeros = vec![0; 4 << 20];
    header.set_size(zeros.len() as u64);
    tar.append_data(&mut header, "zeros", &zeros[..]).unwrap();
    let file = File::Bytes("a.tar".to_owned(), Arc::new(tar.into_inner().unwrap()));

    // How often progress is told, if the job is cancelled after `most` times.
    let reports = |most| {
        let (mut input, calls) = (Input::new([file.clone()]), Arc::new(AtomicUsize::new(0)));
        let (cancel, counted) = (Arc::clone(&input.cancel), Arc::clone(&calls));
        input.progress = Some(Arc::new(move |_, _| {
            cancel.fetch_or(counted.fetch_add(1, Ordering::Relaxed) >= most, Ordering::Relaxed);
        }));
        _ = job::entries(&input, &Order::default(), keep, &mut Collected::default());
        calls.load(Ordering::Relaxed)
    };
    assert!(reports(usize::MAX) > 50 && reports(3) < 10);
}
