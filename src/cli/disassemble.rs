//! `disassemble`: machine code as assembly.

mod hex;
mod listing;
mod records;
mod source;
mod subject;

use std::io::Write;
use std::path::PathBuf;

use crate::isa::{DecodeError, Disassembler};
use crate::object::ObjectError;
use crate::{Subtarget, WaveSize};
use anyhow::{Context, Result, bail, ensure};

use crate::Answer;
use crate::cli::binary::{self, Chosen, Filter, Functions, Input, Job, Jobs, Place, Printing};
use crate::cli::output::{self, Output};
use crate::cli::target;
use subject::Subject;

/// Print every function's instructions as assembly, or those in some bytes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  amdgpu-target disassemble librocrand.so --target gfx90a --filter scale
  amdgpu-target disassemble --source kernel.hsaco > kernel.s
  amdgpu-target disassemble --target gfx90a --bytes '7f c0 8c bf'")]
pub struct Args {
    #[arg(value_name = "PATH", help = binary::PATH_HELP, required_unless_present = "bytes")]
    paths: Vec<PathBuf>,

    /// Code for --target in place of a file: bytes in hexadecimal, in the order of memory
    #[arg(long, value_name = "HEX", requires = "target", conflicts_with_all = ["paths", "text"])]
    bytes: Option<String>,

    /// Lanes in a wave, for --bytes [default: the processor's]
    #[arg(long, value_name = "32|64", requires = "bytes", value_parser = target::parse_wave_size)]
    wave: Option<WaveSize>,

    /// Only what llvm-mc turns back into the same bytes: no addresses, labels or colour
    #[arg(long, conflicts_with = "json")]
    plain: bool,

    /// A whole source file for one code object, which `assemble` takes
    #[arg(long, conflicts_with_all = ["bytes", "plain", "live", "json"])]
    source: bool,

    /// Show how many VGPRs are live at each instruction, and after + how many AGPRs
    #[arg(long, conflicts_with = "plain")]
    live: bool,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Listing { has_colour: bool },
    Plain,
    Records,
}

impl View {
    /// Writes all of the subject, and says if its last instruction is cut.
    fn write(self, subject: &Subject, out: &mut Vec<u8>) -> Result<Option<DecodeError>> {
        match self {
            View::Listing { has_colour } => listing::for_people(subject, has_colour, out),
            View::Plain => listing::plain(subject, out),
            View::Records => records::write(subject, out),
        }
    }
}

struct Disassemble {
    functions: Functions,
    view: View,
    shows_live: bool,
}

pub fn run(args: &Args, output: &mut Output) -> Result<Answer> {
    let view = match (output.is_json(), args.plain) {
        (true, _) => View::Records,
        (false, true) => View::Plain,
        (false, false) => View::Listing { has_colour: output.has_colour() },
    };
    if let Some(text) = &args.bytes {
        return bytes(args, &hex::parse(text).context("cannot read --bytes")?, view, output);
    }
    let input = Input::of(&args.paths, Printing::AsItGoes)?
        .assembling(Default::default(), args.filter.target());
    if args.source {
        return source::write(&input, &args.filter, output);
    }
    args.jobs.start()?;

    let job =
        Disassemble { functions: Functions::new(args.filter.build()), view, shows_live: args.live };
    let (mut listed, mut failed) = (0, 0);
    input.work(&job.functions.filter, &job, |place, text, fault| {
        output.write_all(text)?;
        listed += 1;
        if let Some(fault) = fault {
            failed += 1;
            output.flush()?;
            output::report(format_args!("{}: {fault}", place.file));
        }
        Ok(())
    })?;
    ensure!(failed == 0, "{}: not all the code was disassembled", input.name());
    if listed == 0 {
        return Ok(input.has_no(&args.filter.describe(binary::FUNCTION)));
    }
    Ok(Answer::Yes)
}

fn bytes(args: &Args, code: &[u8], view: View, output: &mut Output) -> Result<Answer> {
    let id = args.filter.target().context("--bytes needs --target")?;
    let unknown = || format!("the instructions of {id} are not known");
    let mut subtarget = Subtarget::new(id).with_context(unknown)?;
    if let Some(size) = args.wave {
        subtarget = subtarget.try_with_wave_size(size)?;
    }
    let disassembler = Disassembler::new(&subtarget).with_context(unknown)?;
    let mut text = Vec::new();
    let mut subject = Subject { disassembler, code, address: 0, origin: None, live: None };
    if args.live {
        subject.count_live()?;
    }
    let cut = view.write(&subject, &mut text)?;
    output.write_all(&text)?;
    match cut {
        Some(error) => bail!(error),
        None => Ok(Answer::Yes),
    }
}

impl Job for Disassemble {
    type Task<'a> = Chosen<'a>;
    /// What went wrong.
    type Outcome = Option<String>;

    fn plan<'a>(&self, place: &Place<'a>) -> Result<Vec<Chosen<'a>>, ObjectError> {
        self.functions.of(place)
    }

    fn perform(
        &self,
        place: &Place,
        chosen: &Chosen,
        text: &mut Vec<u8>,
    ) -> Result<Option<String>> {
        let (function, target) = (&chosen.function, &place.target);
        let Some(disassembler) = function.subtarget().and_then(|it| Disassembler::new(&it)) else {
            return Ok(chosen
                .is_first
                .then(|| format!("the instructions of {target} are not known")));
        };
        let shown_name = &self.functions.shown_name(chosen);
        let origin = Some(subject::Origin { place, chosen, shown_name });
        let (code, address) = (function.code.bytes, function.code.address);
        let mut subject = Subject { disassembler, code, address, origin, live: None };
        let uncounted = if self.shows_live { subject.count_live().err() } else { None };
        let cut = self.view.write(&subject, text)?.map(|it| it.to_string());
        Ok(cut
            .or(uncounted.map(|it| it.to_string()))
            .map(|error| format!("{target}: {shown_name}: {error}")))
    }
}
