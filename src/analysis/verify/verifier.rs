//! Applies every rule to one function.

use alloc::vec::Vec;
use core::cell::RefCell;

use super::check::Rule;
use super::entry::{self, Claims};
use super::finding::{Finding, Report};
use super::outline::Outline;
use super::program::Program;
use super::reader::Reader;
use super::registers::Named;
use super::trail::Trails;
use super::{encoding, registers, spacing, unchecked, waits};
use crate::abi::{DescriptorField, KernelDescriptor};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::analysis::flow::{ControlFlow, Piece};
use crate::isa::Disassembler;
use crate::{Subtarget, WaveSize};

/// How far into a kernel a wave starts if the firmware has preloaded its arguments.
const PRELOADED_ENTRY: u64 = 256;

/// Finds the missing waits and `s_nop` in machine code, and registers that are not allocated.
///
/// ```
/// use amdgpu_target::analysis::Verifier;
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let verifier = Verifier::new(&Subtarget::new(Gpu::GFX950.into()).unwrap()).unwrap();
/// let mut words: [u32; 7] = [
///     0xd86c_0000, 0x0100_0000, // ds_read_b32 v1, v0
///     0xd86c_0000, 0x0200_0000, // ds_read_b32 v2, v0
///     0xbf8c_c17f, // s_waitcnt lgkmcnt(1)
///     0x0206_0501, // v_add_f32 v3, v1, v2
///     0xbf81_0000, // s_endpgm
/// ];
/// let report = verifier.verify(words.map(u32::to_le_bytes).as_flattened(), 0)?;
/// assert_eq!(
///     report.findings[0].to_string(),
///     "0x14: error: v2: a register is read before its result has arrived; s_waitcnt lgkmcnt(0)",
/// );
///
/// words[4] = 0xbf8c_c07f; // s_waitcnt lgkmcnt(0)
/// assert_eq!(verifier.verify(words.map(u32::to_le_bytes).as_flattened(), 0)?.findings, []);
/// # Ok::<(), amdgpu_target::analysis::AnalysisError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Verifier {
    disassembler: Disassembler,
    pub(super) descriptor: Option<KernelDescriptor>,
    claims: Option<Claims>,
    finds_slack: bool,
}

impl Verifier {
    /// What no rule looks at, on any processor.
    pub const NEVER_CHECKED: &str = "races between waves; the order of accesses to memory; which part of \
        the LDS a wait is for; spacing across calls of compiled functions; a callee whose address is not known";

    /// The verifier for a processor and wave size, or `None` if its instructions are not known.
    pub fn new(subtarget: &Subtarget) -> Option<Verifier> {
        Some(Verifier {
            disassembler: Disassembler::new(subtarget)?,
            descriptor: None,
            claims: None,
            finds_slack: false,
        })
    }

    /// For a kernel with this descriptor, which adds the rules `registers` and `entry`.
    ///
    /// Without one, code that returns through `s[30:31]` is held to the calling convention: it must
    /// wait for its caller's loads, and for its own before it returns.
    #[must_use]
    pub const fn with_descriptor(self, descriptor: KernelDescriptor) -> Verifier {
        Verifier { descriptor: Some(descriptor), ..self }
    }

    /// For a kernel whose metadata gives its arguments this many bytes, and its waves this size. The rule
    /// `entry` holds the descriptor and the code to them.
    #[must_use]
    pub const fn with_metadata(self, argument_bytes: u32, wave_size: Option<WaveSize>) -> Verifier {
        Verifier { claims: Some(Claims { argument_bytes, wave_size }), ..self }
    }

    /// Adds the rule `slack`, for functions that lack no wait.
    #[must_use]
    pub const fn with_slack(self) -> Verifier {
        Verifier { finds_slack: true, ..self }
    }

    /// Whether it applies `rule`, as it is set up and on its processor.
    pub fn applies(&self, rule: Rule) -> bool {
        match rule {
            Rule::Spacing => spacing::is_known(self.disassembler.subtarget()),
            Rule::Registers | Rule::Entry => self.descriptor.is_some(),
            Rule::Slack => self.finds_slack,
            Rule::Wait | Rule::Lds | Rule::Encoding | Rule::Unchecked => true,
        }
    }

    /// Checks the function `code`, which starts at its first byte. That is at `address`.
    ///
    /// # Errors
    ///
    /// The function is past a limit.
    pub fn verify(&self, code: &[u8], address: u64) -> Result<Report, AnalysisError> {
        let reader = RefCell::new(Reader::new(code.len()));
        Ok(self.examine(&[Piece { bytes: code, address }], &reader, &|_| Named::default())?.0)
    }

    /// Checks the first of `pieces`, with the others as its subroutines. `named_from` gives the
    /// registers of any further function that it calls.
    pub(crate) fn examine(
        &self,
        pieces: &[Piece],
        reader: &RefCell<Reader>,
        named_from: &dyn Fn(u64) -> Named,
    ) -> Result<(Report, Outline), AnalysisError> {
        let flow = self.flow(pieces)?;
        // `named_from` may need the reader for another function, so it is borrowed only here.
        let program = &self.program(&flow, &mut reader.borrow_mut());
        let (budget, mut findings) = (&mut Budget::new(program.steps.len()), Vec::new());

        waits::missing::find(program, budget, &mut findings)?;
        if self.finds_slack && !findings.iter().any(Finding::is_error) {
            waits::slack::find(program, budget, &mut findings)?;
        }
        spacing::find(program, self.descriptor.as_ref(), budget, &mut findings)?;
        let report = self.conclude(program, pieces[0], named_from, budget, findings)?;
        let outline = Outline::new(program, &report.findings);
        Ok((report, outline))
    }

    pub(super) fn flow<'a>(
        &'a self,
        pieces: &[Piece<'a>],
    ) -> Result<ControlFlow<'a>, AnalysisError> {
        let (subtarget, field) =
            (self.disassembler.subtarget(), DescriptorField::KernargPreloadSpecLength);
        let preloads = self.descriptor.and_then(|it| it.field(subtarget, field)).unwrap_or(0) != 0;
        let second_entry = preloads.then_some(pieces[0].address.wrapping_add(PRELOADED_ENTRY));
        ControlFlow::joined(&self.disassembler, pieces, second_entry)
    }

    pub(super) fn program<'a>(
        &self,
        flow: &'a ControlFlow<'a>,
        reader: &mut Reader,
    ) -> Program<'a> {
        Program::new(flow, self.descriptor.as_ref(), reader)
    }

    /// Applies the rules that no instruction cures, and adds what they find to `findings`.
    pub(super) fn conclude(
        &self,
        program: &Program,
        Piece { bytes: code, address }: Piece,
        named_from: &dyn Fn(u64) -> Named,
        budget: &mut Budget,
        mut findings: Vec<Finding>,
    ) -> Result<Report, AnalysisError> {
        if let Some(descriptor) = &self.descriptor {
            registers::find(program, descriptor, named_from, &mut findings);
            entry::find(
                program,
                (descriptor, self.claims),
                (code, address),
                budget,
                &mut findings,
            )?;
        }
        encoding::find(program, &mut findings);
        unchecked::find(program, code, address, &mut findings);
        Trails::complete(program.flow, &mut findings);

        findings.sort_by_key(|finding| (finding.address.wrapping_sub(address), finding.check));
        let own = &program.steps[..program.flow.own_count()];
        let instructions = own.iter().filter(|step| !step.class.is_empty()).count();
        Ok(Report { findings, instructions })
    }
}
