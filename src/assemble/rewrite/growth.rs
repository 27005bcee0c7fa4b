//! Gives each kernel the registers that added code names, in its descriptor and in its metadata.

use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::error::FixError;
use super::routines::Routines;
use crate::abi::{DescriptorField, KernelDescriptor, UserSgprs};
use crate::assemble::builder::Usage;
use crate::assemble::metadata::{Node, from_message_pack};
use crate::assemble::{Item, Program};
use crate::object::{CodeObject, Kernel};
use crate::{ExtraSgprs, RegisterFile, Setting, Subtarget};

/// A kernel whose descriptor has grown, and what that cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Growth {
    /// Its name.
    pub kernel: String,
    /// What it had.
    pub before: Allocation,
    /// What it has.
    pub after: Allocation,
}

/// What a descriptor asks for, and how many waves then fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allocation {
    /// VGPRs, with AGPRs.
    pub vgprs: u16,
    /// SGPRs, with the reserved ones. `None` from gfx10, where every wave has them all.
    pub sgprs: Option<u16>,
    /// Waves on a SIMD, as [`Kernel::occupancy`] gives them.
    pub waves: Option<u8>,
}

/// The counts that the metadata must state at the least.
type Counts = [(&'static str, u16); 3];

/// `added` has for each of `routines` what its new code uses.
pub(super) fn grow(
    program: &mut Program,
    routines: &Routines,
    added: &[Usage],
) -> Result<(), FixError> {
    let together = |takes_kernels: bool| {
        let taken = routines
            .all
            .iter()
            .zip(added)
            .filter(|it| takes_kernels || it.0.descriptors.is_empty());
        taken.fold(Usage::default(), |all, it| all.and(*it.1))
    };
    let (in_functions, in_all) = (together(false), together(true));
    let mut grown = HashMap::<&str, Counts>::new();
    for (number, routine) in
        routines.all.iter().enumerate().filter(|it| !it.1.descriptors.is_empty())
    {
        let own = routines.usage(number);
        let added = match own {
            Usage { strays: true, .. } => in_all,
            Usage { calls: true, .. } => added[number].and(in_functions),
            _ => added[number],
        };
        for &(ref name, section, origin) in &routine.descriptors {
            let Some(id) = program.last_with_origin(section, origin) else { continue };
            let Some(&Item::Descriptor(ref old, entry)) =
                program.items(id.section()).get(id.index())
            else {
                continue;
            };
            let (new, counts) =
                larger(**old, &routine.subtarget, [own, routines.whole_usage(number)], added)
                    .ok_or_else(|| {
                        FixError::NoRoom(name.strip_suffix(".kd").unwrap_or(name).into())
                    })?;
            program.replace(id, Item::descriptor(new, entry));
            grown.extend(counts.iter().any(|it| it.1 > 0).then_some((&**name, counts)));
        }
    }
    if !grown.is_empty() {
        let notes = Vec::from_iter(
            program.metadata().map(|note| restated(note, &grown).unwrap_or_else(|| note.into())),
        );
        program.set_metadata(&notes);
    }
    Ok(())
}

/// The descriptor for a kernel that used `own`, and with its callees up to `old`, and now uses `added` too.
/// A count that stays is 0.
fn larger(
    mut descriptor: KernelDescriptor,
    subtarget: &Subtarget,
    [own, old]: [Usage; 2],
    added: Usage,
) -> Option<(KernelDescriptor, Counts)> {
    use DescriptorField::*;

    let (new, given) = (old.and(added), descriptor);
    let mut raise = |field, value: u32| {
        let is_enough = descriptor.field(subtarget, field).is_none_or(|own| own >= value);
        descriptor = if is_enough {
            descriptor
        } else {
            descriptor.with_field(subtarget, field, value).ok()?
        };
        Some(is_enough)
    };
    let (mut vgprs, mut sgprs) = (0, 0);
    if added.vgprs > own.vgprs || added.agprs > own.agprs {
        // The AGPRs come after the VGPRs, so they all move up, also those that are chosen at run time.
        let split = given.accum_offset(subtarget);
        let agprs = split
            .filter(|_| old.hides_vgprs)
            .map_or(0, |it| given.vgprs(subtarget).saturating_sub(it))
            .max(new.agprs);
        let before = split.filter(|_| agprs > 0).unwrap_or(0).max(new.vgprs);
        vgprs = subtarget.total_vgprs(before, agprs);
        raise(
            AccumOffset,
            u32::from(before.saturating_sub(1) / subtarget.architectural_vgpr_granule()),
        )?;
        let is_enough = raise(GranulatedWorkitemVgprCount, subtarget.vgpr_blocks(vgprs)?.into())?;
        // Shared VGPRs are numbered after the private ones, and dynamic ones are the code's to ask for.
        let is_set = |field| given.field(subtarget, field).is_some_and(|it| it > 0);
        if !is_enough && is_set(SharedVgprCount) || is_set(EnableDynamicVgpr) {
            return None;
        }
    }
    if added.sgprs > own.sgprs || added.has_vcc && !own.has_vcc {
        let mut reserved = ExtraSgprs::empty();
        reserved.set(ExtraSgprs::VCC, new.has_vcc);
        reserved.set(
            ExtraSgprs::XNACK_MASK,
            matches!(subtarget.target_id().xnack(), Setting::On | Setting::Any),
        );
        reserved.set(
            ExtraSgprs::FLAT_SCRATCH,
            given.user_sgprs().contains(UserSgprs::FLAT_SCRATCH_INIT),
        );
        // Inputs that the code never names are written all the same.
        let inputs = given.initial_registers(subtarget);
        let inputs =
            inputs.iter().flat_map(|all| all.iter()).filter(|it| it.1.file() == RegisterFile::Sgpr);
        sgprs = inputs
            .fold(new.sgprs, |most, (_, it)| most.max(it.index() + u16::from(it.dwords())))
            + subtarget.extra_sgprs(reserved);
        raise(GranulatedWavefrontSgprCount, subtarget.sgpr_blocks(sgprs)?.into())?;
    }
    let agprs = if added.agprs > own.agprs { new.agprs } else { 0 };
    Some((descriptor, [(".vgpr_count", vgprs), (".agpr_count", agprs), (".sgpr_count", sgprs)]))
}

fn entry<'a, 'b>(map: &'a mut Node<'b>, key: &str) -> Option<&'a mut Node<'b>> {
    let Node::Map(entries) = map else { return None };
    entries.iter_mut().find(|it| matches!(&it.0, Node::Text(own) if own == key)).map(|it| &mut it.1)
}

/// `note` with the counts of the kernels that `grown` has by their descriptors' names.
fn restated(note: &[u8], grown: &HashMap<&str, Counts>) -> Option<Vec<u8>> {
    let mut root = from_message_pack(note)?;
    let Node::List(kernels) = entry(&mut root, "amdhsa.kernels")? else { return None };
    for kernel in kernels {
        let Some(Node::Text(symbol)) = entry(kernel, ".symbol") else { continue };
        for &(key, least) in grown.get(&**symbol).into_iter().flatten() {
            if let Some(Node::Unsigned(count)) = entry(kernel, key) {
                *count = (*count).max(least.into());
            }
        }
    }
    Some(root.to_message_pack())
}

/// The kernels whose allocations differ between two code objects.
pub(super) fn costs(old: &[u8], new: &[u8]) -> Result<Vec<Growth>, FixError> {
    let kernels =
        |bytes| CodeObject::parse(bytes).into_iter().flat_map(|it| it.kernels().flatten());
    let old = HashMap::<_, _>::from_iter(kernels(old).map(|it| (it.symbol().as_bytes(), it)));
    let mut all = Vec::new();
    for kernel in kernels(new) {
        let Some((old, subtarget)) = old.get(kernel.symbol().as_bytes()).zip(kernel.subtarget())
        else {
            continue;
        };
        let [before, after] = [old, &kernel].map(|it| Allocation {
            vgprs: it.descriptor().vgprs(&subtarget),
            sgprs: it.descriptor().sgprs(&subtarget),
            waves: it.occupancy().map(|it| it.waves()),
        });
        let name = || String::from_utf8_lossy(kernel.name().as_bytes()).into();
        // A workgroup that the metadata allows, and that did fit, must still do so.
        let most = kernel.metadata().and_then(|it| it.max_workgroup_size).unwrap_or(1);
        let largest = |it: &Kernel| {
            it.allocation()
                .and_then(|it| subtarget.largest_workgroup(it).ok())
                .map(|it| it.min(most))
        };
        if largest(&kernel) < largest(old) {
            return Err(FixError::NoRoom(name()));
        }
        all.extend((before != after).then(|| Growth { kernel: name(), before, after }));
    }
    Ok(all)
}
