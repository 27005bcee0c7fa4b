//! The verifier for each function of a file, which for a kernel knows the descriptor and the metadata.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::functions::WrittenFunction;
use super::written::Written;
use crate::WaveSize;
use crate::analysis::Verifier;
use crate::object::CodeObject;

/// What the metadata says of each kernel, in the order of their addresses. Edits keep that order.
pub(in crate::assemble) struct Claims(Vec<Option<(u32, Option<WaveSize>)>>);

impl Claims {
    /// A kernel is found by its entry and its descriptor's size of arguments. The symbol of its code
    /// may have any name, or be missing.
    pub(in crate::assemble) fn new(written: &Written) -> Claims {
        let kernels = CodeObject::parse(written.bytes()).into_iter().flat_map(|it| it.kernels());
        let mut claims = BTreeMap::new();
        claims.extend(kernels.flatten().filter_map(|kernel| {
            let key = (kernel.entry_address(), kernel.descriptor().kernarg_bytes());
            Some((key, kernel.metadata().map(|it| (it.kernarg_bytes, it.wave_size))?))
        }));
        let keys =
            written.functions().filter_map(|it| Some((it.address, it.descriptor?.kernarg_bytes())));
        Claims(keys.map(|key| claims.get(&key).copied()).collect())
    }

    /// One for each of `functions`, which are all of the file's or of a later version's. It is `None`
    /// if the processor's instructions are not known.
    pub(in crate::assemble) fn verifiers(
        &self,
        functions: &[WrittenFunction],
    ) -> Vec<Option<Verifier>> {
        let mut claims = self.0.iter().copied();
        let verifier =
            |function: &WrittenFunction| {
                let verifier = Verifier::new(&function.subtarget);
                let Some(descriptor) = function.descriptor else { return verifier };
                let claim = claims.next().flatten();
                let verifier = verifier?.with_descriptor(descriptor);
                Some(claim.map_or(verifier, |(bytes, wave_size)| {
                    verifier.with_metadata(bytes, wave_size)
                }))
            };
        functions.iter().map(verifier).collect()
    }
}
