//! `verify`: missing waits and `s_nop`, and registers that are not allocated.

mod accepted;
mod findings;
mod grouped;
mod sarif;
mod site;
mod summary;

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use crate::analysis::{AnalysisError, Check, Groups, Report, Rule, Severity, Verifier};
use crate::host::ReadError;
use crate::object::ObjectError;
use anyhow::{Result, ensure};

use crate::cli::assemble::SourceFlags;
use crate::cli::binary::{self, Chosen, Filter, Functions, Job, Jobs, Paths, Place, Printing};
use crate::cli::output::{self, Output};
use crate::host::AssemblyOptions;
use crate::{Answer, Doubt};
use accepted::Accepted;
use findings::Painter;
use sarif::Sarif;
use site::Site;
use summary::Summary;

/// Find missing waits and s_nop, and registers that a kernel does not allocate
#[derive(clap::Args)]
#[command(after_help = "\
An error gives status 1, and code that was not checked status 2. Findings that are alike are shown once, \
and those likeliest to go wrong come first.

Examples:
  amdgpu-target verify kernels.hsaco
  amdgpu-target verify --write-baseline accepted.txt build/
  amdgpu-target verify --baseline accepted.txt build/
  amdgpu-target verify --slack librocrand.so --target gfx90a")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    /// Also list each wait that could be looser
    #[arg(long)]
    slack: bool,

    /// List each finding, with the notes of where only LLVM would be stricter
    #[arg(long)]
    all: bool,

    /// Leave out the errors that this baseline accepts, and fail only on others
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    /// Accept the errors that there are now, and write them to this baseline
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    write_baseline: Option<PathBuf>,

    /// Print a SARIF 2.1.0 log, for code scanning
    #[arg(long)]
    sarif: bool,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    source: SourceFlags,

    #[command(flatten)]
    jobs: Jobs,
}

struct Verify<'a> {
    args: &'a Args,
    functions: Functions,
    is_json: bool,
}

/// One function.
struct Checked {
    /// `None` if the processor's instructions are not known.
    verifier: Option<Verifier>,
    site: Arc<Site>,
    report: Report,
    /// The notes that are only counted, which `report` has lost.
    hidden: Vec<Check>,
}

/// Whether it is only counted unless all is asked for: where only LLVM would be stricter.
fn is_minor(check: Check) -> bool {
    check.severity() == Severity::Note
        && matches!(check.rule(), Rule::Wait | Rule::Spacing | Rule::Registers)
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let is_json = output.is_json();
    ensure!(!(args.sarif && is_json), "--sarif and --json are two forms of output: give one");
    let mut accepted = Accepted::new(args.baseline.as_deref(), args.write_baseline.as_deref())?;
    let input = args.paths.open(Printing::Rarely)?;
    let assembly = AssemblyOptions { reads_found: true, ..args.source.options() };
    let input = input.assembling(assembly, args.filter.target());
    args.jobs.start()?;
    let job = Verify { args, functions: Functions::new(args.filter.build()), is_json };
    let painter = Painter { has_colour: output.has_colour() };

    let (mut summary, mut groups) = (Summary::default(), Groups::new());
    let (mut sarif, mut failures) = (args.sarif.then(Sarif::default), Vec::new());
    let result = input.work(&job.functions.filter, &job, |place, _, outcome| {
        let mut checked = match outcome {
            Ok(checked) => checked,
            Err((function, error)) => {
                let failure = format!("{}: {function}: {error}", place.file);
                input.hide_progress(|| output::report(&failure));
                failures.push(failure);
                return Ok(());
            }
        };
        let taken = accepted.take_from(&checked.site, &mut checked.report);
        summary.add(&place.target, &checked, taken);
        let Checked { site, report, .. } = checked;
        groups.add(&report, &site);

        let mut text = Vec::new();
        match &mut sarif {
            Some(sarif) => sarif.add(&site, report.findings),
            None if is_json => findings::records(&site, &report.findings, &mut text)?,
            None => {
                // Each wait that could be looser has a count of its own, so none stands for others.
                let listed = report.findings.iter().filter(|it| args.all || it.rule == Rule::Slack);
                painter.list(&site, &Vec::from_iter(listed), &mut text)?;
            }
        }
        if !text.is_empty() {
            input.hide_progress(|| output.write_all(&text).and_then(|()| output.flush()))?;
        }
        Ok(())
    });

    let is_for_people = !is_json && !args.sarif && !summary.is_empty();
    if is_for_people {
        let has_more = !args.all && (grouped::write(&groups, painter, output)? || summary.hides());
        summary.write(accepted.is_used(), output)?;
        if has_more {
            writeln!(output, "--all lists each finding, and the notes that are only counted.")?;
        }
        writeln!(output, "\nNever checked: {}.", Verifier::NEVER_CHECKED)?;
    }

    // Why some of the input was missed, or that there was none.
    let is_empty = result.is_ok() && summary.is_empty() && failures.is_empty();
    let missed = match result {
        Err(error) => Some(error.downcast::<ReadError>()?.to_string()),
        Ok(()) => is_empty
            .then(|| format!("{} has no {}", input.name(), args.filter.describe(binary::FUNCTION))),
    };
    failures.extend(missed.clone());
    let answer = match failures[..] {
        [] => groups.answer(),
        _ if is_empty => Answer::No,
        _ => Answer::NotKnown(Doubt::Unreadable).and(groups.answer()),
    };
    sarif.into_iter().try_for_each(|sarif| sarif.write(&failures, output))?;
    match missed {
        Some(cause) => {
            accepted.abandon();
            ensure!(answer == Answer::No, cause);
            output::report(cause);
        }
        None => {
            let remark = accepted.finish(answer)?.filter(|_| is_for_people);
            remark.iter().try_for_each(|remark| writeln!(output, "{remark}"))?;
        }
    }
    Ok(answer)
}

impl Job for Verify<'_> {
    type Task<'a> = Chosen<'a>;
    /// A function that is refused has its name with the error.
    type Outcome = Result<Checked, (String, AnalysisError)>;

    fn plan<'a>(&self, place: &Place<'a>) -> Result<Vec<Chosen<'a>>, ObjectError> {
        self.functions.of(place)
    }

    /// It writes no text: what a baseline accepts depends on the functions before this one.
    fn perform(&self, place: &Place, chosen: &Chosen, _: &mut Vec<u8>) -> Result<Self::Outcome> {
        let verifier = chosen.function.verifier();
        let verifier = if self.args.slack { verifier.map(Verifier::with_slack) } else { verifier };
        let mut report = match chosen.verify(verifier) {
            Ok(report) => report,
            Err(error) => return Ok(Err((self.functions.shown_name(chosen), error))),
        };
        let shows_all = self.is_json || self.args.all;
        let hidden = report.findings.extract_if(.., |it| !shows_all && is_minor(it.check));
        let hidden = hidden.map(|finding| finding.check).collect();
        report.findings.shrink_to_fit();

        let is_named = !self.is_json && !report.findings.is_empty();
        let shown_name = if is_named { self.functions.shown_name(chosen) } else { String::new() };
        let site = Arc::new(Site::new(place, chosen, shown_name, &report.findings));
        Ok(Ok(Checked { verifier, site, report, hidden }))
    }
}
