//! `verify`: missing waits and `s_nop`, and registers that are not allocated.

mod findings;
mod summary;

use std::io::Write;

use crate::analysis::{AnalysisError, Finding, Rule, Verifier};
use crate::object::ObjectError;
use anyhow::Result;

use crate::cli::binary::{self, Chosen, Filter, Functions, Job, Jobs, Paths, Place, Printing};
use crate::cli::output::{self, Output};
use crate::{Answer, Doubt};
use summary::{Checked, Summary};

/// Find missing waits and s_nop, and registers that a kernel does not allocate
#[derive(clap::Args)]
#[command(after_help = "\
An error gives status 1, and code that was not checked status 2. Notes are counted, and --all or --json lists them.

Examples:
  amdgpu-target verify kernels.hsaco
  amdgpu-target verify --slack librocrand.so --target gfx90a")]
pub struct Args {
    #[command(flatten)]
    paths: Paths,

    /// Also list each wait that could be looser
    #[arg(long)]
    slack: bool,

    /// Also list the notes of where only LLVM would be stricter
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    jobs: Jobs,
}

struct Verify<'a> {
    args: &'a Args,
    functions: Functions,
    is_json: bool,
    has_colour: bool,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let input = args.paths.open(Printing::Rarely)?;
    args.jobs.start()?;
    let (functions, is_json) = (Functions::new(args.filter.build()), output.is_json());
    let job = Verify { args, functions, is_json, has_colour: output.has_colour() };

    let (mut summary, mut answers) = (Summary::default(), Vec::new());
    let result = input.work(&job.functions.filter, &job, |place, text, outcome| {
        match outcome {
            Ok(checked) => {
                answers.push(checked.answer);
                summary.add(&place.target, checked);
            }
            Err((function, error)) => {
                answers.push(Answer::NotKnown(Doubt::Unreadable));
                input.hide_progress(|| {
                    output::report(format_args!("{}: {function}: {error}", place.file))
                });
            }
        }
        if !text.is_empty() {
            input.hide_progress(|| output.write_all(text).and_then(|()| output.flush()))?;
        }
        Ok(())
    });
    if !is_json && !summary.is_empty() {
        summary.write(args.all, output)?;
    }
    result?;
    if answers.is_empty() {
        return Ok(input.has_no(&args.filter.describe(binary::FUNCTION)));
    }
    Ok(Answer::all(answers))
}

impl Verify<'_> {
    fn shows(&self, finding: &Finding) -> bool {
        let is_asked_for = matches!(finding.rule, Rule::Slack | Rule::Unchecked);
        self.is_json || self.args.all || finding.is_error() || is_asked_for
    }
}

impl Job for Verify<'_> {
    type Task<'a> = Chosen<'a>;
    /// A function that is refused has its name with the error.
    type Outcome = Result<Checked, (String, AnalysisError)>;

    fn plan<'a>(&self, place: &Place<'a>) -> Result<Vec<Chosen<'a>>, ObjectError> {
        self.functions.of(place)
    }

    fn perform(&self, place: &Place, chosen: &Chosen, text: &mut Vec<u8>) -> Result<Self::Outcome> {
        let verifier = chosen.function.verifier();
        let verifier = if self.args.slack { verifier.map(Verifier::with_slack) } else { verifier };
        let report = match chosen.function.verify(verifier) {
            Ok(report) => report,
            Err(error) => return Ok(Err((self.functions.shown_name(chosen), error))),
        };
        let shown = Vec::from_iter(report.findings.iter().filter(|it| self.shows(it)));
        if self.is_json {
            findings::records(place, chosen, &shown, text)?;
        } else if !shown.is_empty() {
            let name = self.functions.shown_name(chosen);
            findings::for_people(place, chosen, &name, &shown, self.has_colour, text)?;
        }
        let checks = report.findings.iter().map(|finding| finding.check).collect();
        Ok(Ok(Checked {
            verifier,
            instructions: report.instructions,
            answer: report.answer(),
            checks,
        }))
    }
}
