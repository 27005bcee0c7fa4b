//! Code for waves of 32 lanes, under a descriptor that starts waves of 64.
//!
//! The bytes do not state their size of wave, and much code runs in either. What shows it is a mask of lanes
//! that is handled as 32 bits.

use alloc::string::ToString;

use crate::WaveSize;
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::finding::Finding;
use crate::analysis::verify::program::{Program, Touch};
use crate::isa::{Disassembler, Encoding, Register};

/// `claimed` is the metadata's size, and `bytes` the kernel's own code.
pub(super) fn find(
    program: &Program,
    claimed: Option<WaveSize>,
    (bytes, address): (&[u8], u64),
) -> Option<Finding> {
    let subtarget = Some(program.subtarget()).filter(|it| it.wave_size() == WaveSize::Wave64)?;
    let narrow = Disassembler::new(&subtarget.with_wave_size(WaveSize::Wave32)?)?;
    let code = program.flow.instructions();
    // Wave64 code may set the halves of a mask one by one.
    let writes = |touches: &[Touch], register| {
        touches.iter().any(|it| it.writes() && it.register == register)
    };
    let sets_high =
        [Register::EXEC_HI, Register::VCC_HI].map(|it| writes(program.all_touches(), it));

    let is_narrow = |at: usize| {
        let (class, touches) = (program.steps[at].class, program.touches(at));
        if class.contains(Class::SALU) {
            let reads_exec =
                touches.iter().any(|it| it.reads() && it.register == Register::EXEC_LO);
            return writes(touches, Register::EXEC_LO) && !sets_high[0]
                || reads_exec && writes(touches, Register::VCC_LO) && !sets_high[1];
        }
        let as_narrow = || {
            let start = code[at].address().wrapping_sub(address) as usize;
            narrow.decode(bytes.get(start..)?, 0).ok()?.instruction()
        };
        // Dual issue is no instruction in wave64.
        if code[at].instruction().is_none() {
            let encoding = as_narrow().and_then(|it| it.opcode().encoding());
            return matches!(encoding, Some(Encoding::Vopd | Encoding::Vopd3));
        }
        // A mask in an odd SGPR, which as a pair would start at the one before.
        let mask = touches
            .iter()
            .find(|it| it.writes() && !it.place.is_vector() && it.register.dwords() == 2);
        mask.filter(|_| class.contains(Class::VALU)).is_some_and(|mask| {
            let index = as_narrow().and_then(|it| it.operand(mask.operand?)?.register()?.index());
            index.is_some_and(|it| it % 2 == 1)
        })
    };
    let reached =
        program.flow.blocks().iter().filter(|it| {
            it.is_reachable() && it.address().wrapping_sub(address) < bytes.len() as u64
        });
    let mut found = reached.flat_map(|it| it.instructions()).filter(|&at| is_narrow(at));
    match found.next() {
        Some(first) => Some(Finding {
            repeats: found.map(|at| code[at].address()).collect(),
            ..Finding::at(Check::WaveSize, &code[first])
        }),
        None => (claimed == Some(WaveSize::Wave32)).then(|| {
            Finding::new(
                Check::WaveSize,
                address,
                "the metadata has .wavefront_size 32".to_string(),
            )
        }),
    }
}
