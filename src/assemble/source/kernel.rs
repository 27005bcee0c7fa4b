//! The directives for AMD GPUs: the target, descriptors and metadata.
//!
//! Source: AMDGPUUsage, "Code Object V3 and Above Directives".

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::{Fault, Quoted, fatal, fault};
use super::graph::{Distances, SymbolId, Term};
use super::lines::Lines;
use super::map::Place;
use super::reader::{Leaving, Reader};
use super::scanner::{Scanner, quoted_length};
use crate::abi::{CodeObjectVersion, DescriptorError, Directive, KernelDescriptor};
use crate::assemble::{Item, ItemId, SymbolKind, Visibility};
use crate::syntax::after_block_comment;
use crate::{IsaName, Os, Setting, Subtarget, TargetId, WaveSize};

/// An `.amdhsa_kernel` block. Compilers write values there that are defined after it.
pub(super) struct Kernel {
    pub(super) symbol: SymbolId,
    pub(super) entry: Term,
    pub(super) place: Place,
    /// Each directive, its value, and where that is written.
    settings: Vec<(Directive, Term, Place, usize)>,
    /// A bit for each directive among those.
    given: u128,
    /// What stands in the descriptor's place so far.
    pub(super) item: Option<ItemId>,
}

impl Reader<'_> {
    /// `.amdgcn_target "TRIPLE-TARGET"`
    pub(super) fn target(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let name = text.raw_string()?;
        text.finish()?;
        let isa = IsaName::parse(name).map_err(|error| match TargetId::parse_lenient(name) {
            Ok(id) => fatal!("{}: write it in full, as \"amdgcn-amd-amdhsa--{id}\"", Quoted(name)),
            Err(_) => fatal!("{}: {error}", Quoted(name)),
        })?;
        let id = isa.target_id();
        if isa.triple().os() != Os::Amdhsa || Subtarget::new(id).is_none() {
            return Err(fatal!("only code for amdgcn-amd-amdhsa is written, not {}", isa.triple()));
        }
        if let Some(earlier) = self.named_target.filter(|&earlier| earlier != id) {
            return Err(fatal!("this names {id}, but an earlier line names {earlier}"));
        }
        if let Some(given) = self.setting.options.target.map(|it| it.target_id())
            && !narrows(id, given)
        {
            return Err(fatal!("the file is for {id}, but {given} was asked for"));
        }
        self.named_target = Some(id);
        if self.setting.target != Some(id) {
            self.leaving = Leaving::All;
        }
        Ok(())
    }

    /// `.amdhsa_code_object_version NUMBER`
    pub(super) fn version(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let (at, number) = (text.at(), self.number(text)?);
        let version = matches!(number, 4..=6).then(|| CodeObjectVersion::from_number(number as u8));
        self.program.set_version(version.flatten().ok_or_else(
            || fault!(at at, "code object version {number} is not supported; 4, 5 and 6 are"),
        )?);
        text.finish()
    }

    /// `.amdhsa_kernel NAME`
    pub(super) fn start_kernel(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let name = text.name()?;
        let (entry, symbol) = (self.mention(name), self.symbols.named(name));
        let settings = Vec::with_capacity(Directive::all().len());
        let kernel = Kernel { symbol, entry, place: self.place, settings, given: 0, item: None };
        match self.open_kernel.replace(kernel) {
            Some(_) => Err(fault!("the block before this one has no `.end_amdhsa_kernel`")),
            None => text.finish(),
        }
    }

    /// A line of that block.
    pub(super) fn kernel_setting(&mut self, name: &str, text: &mut Scanner) -> Result<(), Fault> {
        let directive = Directive::from_name(name)
            .ok_or_else(|| fault!("{} is no directive of `.amdhsa_kernel`", Quoted(name)))?;
        let (at, value) = (text.at(), self.expression(text)?);
        let kernel = self.open_kernel.as_mut();
        let kernel = kernel.ok_or_else(|| fault!("`{name}` stands outside `.amdhsa_kernel`"))?;
        let bit = 1 << directive as u32;
        if kernel.given & bit != 0 {
            return Err(fault!("{}", DescriptorError::Repeated(directive)));
        }
        kernel.given |= bit;
        kernel.settings.push((directive, value, self.place, at));
        text.finish()
    }

    /// `.end_amdhsa_kernel`, which defines `NAME.kd`.
    pub(super) fn end_kernel(&mut self, text: &Scanner) -> Result<(), Fault> {
        let mut kernel = self.open_kernel.take().ok_or_else(|| fault!("this ends no block"))?;
        let size = KernelDescriptor::SIZE as u64;
        let descriptor = self.label(&format!("{}.kd", self.symbols.name(kernel.symbol)))?;
        let end = core::mem::replace(&mut self.place, kernel.place);
        let item = self.push(Item::Fill { count: size, size: 1, pattern: 0 }, size);
        self.place = end;
        kernel.item = Some(item?);

        // The descriptor is exported as the kernel is so far. The distance to the code is fixed when
        // the file is linked, so no other file's symbol may take the kernel's place.
        let code = &mut self.symbols[kernel.symbol];
        let (binding, visibility) = (code.binding, code.visibility);
        if visibility == Visibility::Default {
            code.visibility = Visibility::Protected;
        }
        let entry = &mut self.symbols[descriptor];
        (entry.binding, entry.visibility) = (binding, visibility);
        (entry.kind, entry.size) = (SymbolKind::Object, Some((Term::Number(size as i64), end)));
        self.kernels.push(kernel);
        text.finish()
    }

    /// The wave size that each kernel states, by its name.
    pub(super) fn stated_wave_sizes(&mut self) -> Vec<(String, WaveSize)> {
        let stated = self.kernels.iter().filter_map(|kernel| {
            let setting = kernel.settings.iter().find(|it| it.0 == Directive::WavefrontSize32)?;
            let is_32 = self.graph.number(setting.1, Distances::Open).ok()? != 0;
            let size = if is_32 { WaveSize::Wave32 } else { WaveSize::Wave64 };
            self.subtarget.with_wave_size(size)?;
            Some((self.symbols.name(kernel.symbol).into(), size))
        });
        stated.collect()
    }

    /// The descriptor, now that all symbols are defined.
    pub(super) fn descriptor(
        &mut self,
        kernel: &Kernel,
    ) -> Result<KernelDescriptor, (Place, Fault)> {
        let mut builder = KernelDescriptor::builder(&self.setting.subtarget());
        for &(directive, term, place, at) in &kernel.settings {
            let number = self.graph.number(term, Distances::Measured);
            let number = number.map_err(|why| (place, self.explain(why, at)))?;
            let value = u32::try_from(number).map_err(|_| {
                (place, fault!(at at, "{directive} is {number}, which is negative or too large"))
            })?;
            builder = builder.directive(directive, value);
        }
        builder.build().map_err(|error| {
            let named = match error {
                DescriptorError::Unsupported(directive)
                | DescriptorError::TooLarge { directive, .. } => Some(directive),
                DescriptorError::MisalignedAccumOffset => Some(Directive::AccumOffset),
                DescriptorError::TooFewUserSgprs { .. } => Some(Directive::UserSgprCount),
                DescriptorError::XnackMismatch => Some(Directive::ReserveXnackMask),
                DescriptorError::UnsupportedWaveSize => Some(Directive::WavefrontSize32),
                _ => None,
            };
            let setting = kernel.settings.iter().find(|it| Some(it.0) == named);
            let hint = match error {
                DescriptorError::Missing(Directive::NextFreeVgpr) => {
                    "; the symbol .amdgcn.next_free_vgpr counts the VGPRs of earlier lines"
                }
                DescriptorError::Missing(Directive::NextFreeSgpr) => {
                    "; the symbol .amdgcn.next_free_sgpr counts the SGPRs of earlier lines"
                }
                DescriptorError::Missing(Directive::AccumOffset) => {
                    "; it is where the AGPRs start, such as alignto(.amdgcn.next_free_vgpr, 4)"
                }
                _ => "",
            };
            (setting.map_or(kernel.place, |it| it.2), fault!("{error}{hint}"))
        })
    }

    /// `.amdgpu_metadata`, and the YAML up to `.end_amdgpu_metadata`.
    pub(super) fn metadata(&mut self, text: &Scanner, lines: &mut Lines) -> Result<(), Fault> {
        let block = lines.block(&[], &[".end_amdgpu_metadata"]);
        let block = block.ok_or_else(|| fault!("this block has no `.end_amdgpu_metadata`"))?;
        text.finish()?;
        if self.setting.target.is_some()
            && let Err(error) = self.program.add_metadata_yaml(&without_comments(block.text))
        {
            let line = error.line().map_or(self.place.line, |it| block.first_line + it as u32);
            self.errors.add_late(&self.map, Place { line, ..self.place }, fault!("{error}"));
        }
        Ok(())
    }
}

/// Whether `named` is `given`, but for settings that `given` leaves open.
fn narrows(named: TargetId, given: TargetId) -> bool {
    let agrees = |named, given| named == given || given == Setting::Any;
    named.gpu() == given.gpu()
        && agrees(named.xnack(), given.xnack())
        && agrees(named.sramecc(), given.sramecc())
}

/// YAML without the assembler's comments. It keeps its lines.
fn without_comments(text: &str) -> String {
    let (mut out, bytes) = (String::with_capacity(text.len()), text.as_bytes());
    let (mut copied, mut at) = (0, 0);
    let mut next_mark = 0;
    while at < bytes.len() {
        // Quotes matter only in a line that may have a comment.
        if next_mark <= at {
            let Some(found) = memchr::memchr2(b';', b'/', &bytes[at..]) else { break };
            next_mark = at + found + 1;
            at += memchr::memrchr2(b'\n', b'\r', &bytes[at..next_mark]).map_or(0, |end| end + 1);
        }
        let rest = &bytes[at..];
        let line = || memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let comment = match rest {
            [b';', ..] | [b'/', b'/', ..] => line(),
            [b'/', b'*', inside @ ..] => {
                rest.len() - after_block_comment(inside).map_or(0, <[u8]>::len)
            }
            [b'"', ..] => {
                at += quoted_length(rest).unwrap_or_else(line);
                continue;
            }
            [b'\'', inside @ ..] => {
                let end = memchr::memchr3(b'\'', b'\n', b'\r', inside);
                at += end.filter(|&end| inside[end] == b'\'').map_or(1, |end| end + 2);
                continue;
            }
            _ => {
                at += 1;
                continue;
            }
        };
        out.push_str(&text[copied..at]);
        out.extend(text[at..at + comment].chars().filter(|it| matches!(it, '\n' | '\r')));
        at += comment;
        copied = at;
    }
    out + &text[copied..]
}
