//! All the code of a code object, cut into functions.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::index::Index;
use crate::Subtarget;
use crate::analysis::{AnalysisError, Check, Finding, Report, Verifier};
use crate::object::code::extent::{is_padding, without_padding};
use crate::object::code::layout::Piece;
use crate::object::limits::MAX_OVERLAP;
use crate::object::{CodeObject, Kernel, MachineCode, Name, ObjectError};

/// A kernel, a function that kernels call, or code that no symbol covers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Function<'a> {
    /// Its name, mangled if it comes from C++. `None` for code that no symbol covers.
    pub name: Option<Name<'a>>,
    /// Its instructions.
    pub code: MachineCode<'a>,
    /// The kernel, if it is one.
    pub kernel: Option<Kernel<'a>>,
    /// The number of its section. In a relocatable file each section has addresses of its own.
    pub section: u32,
    /// The filling before it that follows no function, as at the start of a section.
    pub padding_before: &'a [u8],
    /// The filling between its last instruction and whatever comes next.
    pub padding: &'a [u8],
    subtarget: Option<Subtarget>,
}

impl Function<'_> {
    /// The processor in the mode that the code runs in, or `None` if it is unknown. Only a kernel
    /// states its wave size and mode, so other code is taken to have those of the file's first kernel.
    pub const fn subtarget(&self) -> Option<Subtarget> {
        self.subtarget
    }

    /// The verifier for its code, which for a kernel knows the descriptor and the metadata. `None` if the
    /// processor's instructions are not known.
    pub fn verifier(&self) -> Option<Verifier> {
        let verifier = Verifier::new(&self.subtarget?)?;
        let Some(kernel) = &self.kernel else { return Some(verifier) };
        let verifier = verifier.with_descriptor(kernel.descriptor());
        Some(
            kernel
                .metadata()
                .map_or(verifier, |it| verifier.with_metadata(it.kernarg_bytes, it.wave_size)),
        )
    }

    /// Checks its code with `verifier`, or with none says that it is not checked. Other functions are
    /// taken to keep the calling convention, which [`LinkedVerifier`](super::LinkedVerifier) does not rely on.
    ///
    /// # Errors
    ///
    /// It is past a limit of the analysis.
    pub fn verify(&self, verifier: Option<Verifier>) -> Result<Report, AnalysisError> {
        let MachineCode { address, bytes } = self.code;
        let unchecked = || {
            let findings = vec![Finding::new(Check::UnknownProcessor, address, String::new())];
            Ok(Report { findings, instructions: 0 })
        };
        verifier.map_or_else(unchecked, |verifier| verifier.verify(bytes, address))
    }
}

/// Part of a section that is accounted for: a function, or data.
struct Claim<'a> {
    section: u32,
    address: u64,
    size: u64,
    function: Option<Function<'a>>,
}

impl<'a> CodeObject<'a> {
    /// All the code, by section and then by address. A label does not start a function, and of
    /// several names for one function only the first is given.
    ///
    /// ```
    /// use amdgpu_target::object::CodeObject;
    ///
    /// # let bytes = &std::fs::read("tests/object/files/no_metadata.hsaco")?;
    /// let functions = CodeObject::parse(bytes)?.functions()?;
    /// let names = functions.iter().map(|it| (it.name.unwrap().to_str().unwrap(), it.kernel.is_some()));
    /// assert!(names.eq([("first", true), ("helper", false)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the metadata or the symbols are damaged, a function lies outside its section, or the
    /// functions overlap until they add up to over 32 times the size of the code object.
    pub fn functions(&self) -> Result<Vec<Function<'a>>, ObjectError> {
        let (mut index, mut kernels, mut claims) = (Index::default(), self.kernels(), Vec::new());
        let claim = |function: Function<'a>| Claim {
            section: function.section,
            address: function.code.address,
            size: function.code.bytes.len() as u64,
            function: Some(function),
        };
        let plain = |name, code, section, subtarget| Function {
            name,
            code,
            kernel: None,
            section,
            padding_before: &[],
            padding: &[],
            subtarget,
        };
        let mut first = None;
        while let Some(kernel) = kernels.next_with(&mut index) {
            let kernel = kernel?.with_code(&mut index);
            let ((section, code), subtarget) = (kernel.locate(&mut index)?, kernel.subtarget());
            first = first.or(subtarget);
            let function = plain(Some(kernel.name()), code, section, subtarget);
            claims.push(claim(Function { kernel: Some(kernel), ..function }));
        }
        let subtarget = first.or_else(|| Subtarget::new(self.target_id()?));
        let plain = |name, code, section| plain(name, code, section, subtarget);
        self.each_piece(&mut index, |section, piece| {
            claims.push(match piece {
                Piece::Function(name, code) => claim(plain(Some(name), code, section)),
                Piece::Data(address, size) => Claim { section, address, size, function: None },
            });
        })?;

        // The sort is stable, so a kernel stays before the symbol that it has as a function.
        claims.sort_by_key(|it| (it.section, it.address, Reverse(it.function.is_some())));
        claims.dedup_by(|later, first| {
            let is_kernel = later.function.as_ref().is_some_and(|it| it.kernel.is_some());
            (later.section, later.address) == (first.section, first.address) && !is_kernel
        });

        // Each is a way into the code, and has to be followed to its end. To cut one short at the
        // next would hide what it leaves in flight there.
        let total: u64 = claims.iter().filter(|it| it.function.is_some()).map(|it| it.size).sum();
        if total > self.bytes().len() as u64 * u64::from(MAX_OVERLAP) {
            return Err(ObjectError::OVERLAP);
        }

        let (mut functions, mut claims) = (Vec::new(), claims.into_iter().peekable());
        for section in self.code_sections() {
            let (section, whole) = section?;
            // A descriptor may point into a section that is not marked as code.
            while let Some(claim) = claims.next_if(|it| it.section < section) {
                functions.extend(claim.function);
            }
            let offset = |address: u64| {
                address.saturating_sub(whole.address).min(whole.bytes.len() as u64) as usize
            };
            let (mut covered, mut follows_code) = (0, false);
            loop {
                let claim = claims.next_if(|it| it.section == section);
                let end = claim.as_ref().map_or(whole.bytes.len(), |it| offset(it.address));
                let gap = whole.bytes.get(covered..end).unwrap_or_default();
                let mut padding_before = &[][..];
                if !is_padding(gap) {
                    let (bytes, padding) = gap.split_at(without_padding(gap).len());
                    let code =
                        MachineCode { address: whole.address.wrapping_add(covered as u64), bytes };
                    functions.push(Function { padding, ..plain(None, code, section) });
                } else if let Some(last) = functions.last_mut().filter(|_| follows_code) {
                    last.padding = gap;
                } else {
                    padding_before = gap;
                }
                let Some(claim) = claim else { break };
                covered = covered.max(offset(claim.address.saturating_add(claim.size)));
                follows_code = claim.function.is_some();
                functions.extend(claim.function.map(|it| Function { padding_before, ..it }));
            }
        }
        functions.extend(claims.filter_map(|claim| claim.function));
        Ok(functions)
    }
}
