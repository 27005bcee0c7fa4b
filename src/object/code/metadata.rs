//! The kernels in a MessagePack metadata note ("Code Object V3 Metadata" in `AMDGPUUsage`).

use super::msgpack::Reader;
use crate::WaveSize;
use crate::object::span::{Result, Span};

/// What the compiler recorded about a kernel in the metadata note. These are the counts that the
/// code uses; the descriptor's are rounded up, and padded to match any lower occupancy.
///
/// Later releases may read more keys, so it can be serialised but not deserialised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct KernelMetadata {
    /// `.vgpr_count`: architectural and accumulation registers together, as
    /// [`Subtarget::total_vgprs`](crate::Subtarget::total_vgprs) counts them.
    pub total_vgprs: u16,
    /// `.agpr_count`.
    pub agprs: u16,
    /// `.sgpr_count`, which includes VCC, flat scratch and the xnack mask.
    pub sgprs: u16,
    /// `.vgpr_spill_count`.
    pub vgpr_spills: u32,
    /// `.sgpr_spill_count`.
    pub sgpr_spills: u32,
    /// `.group_segment_fixed_size`: LDS for a workgroup, before any that a launch adds.
    pub lds_bytes: u32,
    /// `.private_segment_fixed_size`: scratch memory for a work-item.
    pub scratch_bytes: u32,
    /// `.uses_dynamic_stack`: whether the kernel may need more scratch memory than that.
    pub uses_dynamic_stack: bool,
    /// `.kernarg_segment_size`.
    pub kernarg_bytes: u32,
    /// `.kernarg_segment_align`, in bytes.
    pub kernarg_alignment: u32,
    /// `.wavefront_size`.
    pub wave_size: Option<WaveSize>,
    /// `.max_flat_workgroup_size`, in work-items.
    pub max_workgroup_size: Option<u32>,
    /// `.reqd_workgroup_size`: the only X, Y and Z that the kernel may be launched with.
    pub required_workgroup_size: Option<[u32; 3]>,
}

impl KernelMetadata {
    /// The work-items in a workgroup: the required number if there is one, or else the most.
    pub fn workgroup_size(&self) -> Option<u32> {
        let product = |sizes: [u32; 3]| sizes.into_iter().fold(1, u32::saturating_mul);
        self.required_workgroup_size.map(product).or(self.max_workgroup_size)
    }

    /// Zeros stand for a size that is not given.
    pub(super) fn without_zero_sizes(self) -> KernelMetadata {
        KernelMetadata {
            max_workgroup_size: self.max_workgroup_size.filter(|&size| size != 0),
            required_workgroup_size: self.required_workgroup_size.filter(|all| !all.contains(&0)),
            ..self
        }
    }
}

/// One kernel of a note.
pub(super) struct Record<'a> {
    pub(super) start: Span<'a>,
    pub(super) name: Option<&'a [u8]>,
    pub(super) symbol: &'a [u8],
    pub(super) metadata: KernelMetadata,
}

/// The unread part of a note's `amdhsa.kernels`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Records<'a> {
    reader: Reader<'a>,
    pub(super) count: u64,
    /// The pairs of the outermost map that follow the kernels.
    pairs_after: u64,
}

impl<'a> Records<'a> {
    /// Reads as far as the first kernel. `None` for a note about something else, such as PAL's.
    pub(super) fn new(note: Span<'a>) -> Result<Option<Records<'a>>> {
        let mut reader = Reader(note);
        for pairs_after in (0..reader.map()?).rev() {
            if reader.text()? == b"amdhsa.kernels" {
                let count = reader.array()?;
                return Ok(Some(Records { reader, count, pairs_after }));
            }
            reader.skip(1)?;
        }
        Ok(None)
    }

    pub(super) fn next(&mut self) -> Result<Option<Record<'a>>> {
        let reader = &mut self.reader;
        let Some(count) = self.count.checked_sub(1) else {
            for _ in 0..core::mem::take(&mut self.pairs_after) {
                reader.text()?;
                reader.skip(1)?;
            }
            return Ok(None);
        };
        self.count = count;

        let start = reader.0;
        let (mut name, mut symbol, mut metadata) = (None, None, KernelMetadata::default());
        for _ in 0..reader.map()? {
            match reader.text()? {
                b".name" => name = Some(reader.text()?),
                b".symbol" => symbol = Some(reader.text()?),
                b".vgpr_count" => metadata.total_vgprs = reader.unsigned()?,
                b".agpr_count" => metadata.agprs = reader.unsigned()?,
                b".sgpr_count" => metadata.sgprs = reader.unsigned()?,
                b".vgpr_spill_count" => metadata.vgpr_spills = reader.unsigned()?,
                b".sgpr_spill_count" => metadata.sgpr_spills = reader.unsigned()?,
                b".group_segment_fixed_size" => metadata.lds_bytes = reader.unsigned()?,
                b".private_segment_fixed_size" => metadata.scratch_bytes = reader.unsigned()?,
                b".uses_dynamic_stack" => metadata.uses_dynamic_stack = reader.boolean()?,
                b".kernarg_segment_size" => metadata.kernarg_bytes = reader.unsigned()?,
                b".kernarg_segment_align" => metadata.kernarg_alignment = reader.unsigned()?,
                b".wavefront_size" => metadata.wave_size = WaveSize::from_lanes(reader.unsigned()?),
                b".max_flat_workgroup_size" => {
                    metadata.max_workgroup_size = Some(reader.unsigned()?);
                }
                b".reqd_workgroup_size" => {
                    let array = reader.0;
                    if reader.array()? != 3 {
                        return Err(array.malformed());
                    }
                    let sizes = [reader.unsigned()?, reader.unsigned()?, reader.unsigned()?];
                    metadata.required_workgroup_size = Some(sizes);
                }
                _ => reader.skip(3)?,
            }
        }
        let symbol = symbol.ok_or(start.malformed())?;
        Ok(Some(Record { start, name, symbol, metadata: metadata.without_zero_sizes() }))
    }
}
