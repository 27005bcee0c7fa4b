//! The kernels in a MessagePack metadata note ("Code Object V3 Metadata" in `AMDGPUUsage`).

use super::arguments::{Argument, List};
use super::msgpack::Reader;
use crate::WaveSize;
use crate::object::span::{Result, Span, match_key};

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
    /// `.vgpr_spill_count`, or 0 if that is [left out](Self::stated_spills).
    pub vgpr_spills: u32,
    /// `.sgpr_spill_count`, likewise.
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
    /// `.uniform_work_group_size`: whether the grid must be of whole workgroups.
    pub uniform_workgroups: bool,
    /// `.max_num_workgroups_x`, `_y` and `_z`: the most workgroups that it may be launched with.
    pub max_workgroups: [Option<u32>; 3],
    /// `.cluster_dims`: the workgroups in each cluster that it must be launched in.
    pub cluster_size: Option<[u32; 3]>,
    /// `.kind`: when it is to be launched.
    pub role: KernelRole,
    /// Whether the counts of spilled VGPRs and SGPRs are stated.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) states_spills: [bool; 2],
}

/// When a kernel is to be launched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum KernelRole {
    /// Whenever its caller likes.
    #[default]
    Normal,
    /// Once after loading, and before any other. It runs the constructors of global variables.
    Init,
    /// Once before unloading.
    Fini,
}

impl KernelMetadata {
    /// The work-items in a workgroup: the required number if there is one, or else the most.
    pub fn workgroup_size(&self) -> Option<u32> {
        let product = |sizes: [u32; 3]| sizes.into_iter().fold(1, u32::saturating_mul);
        self.required_workgroup_size.map(product).or(self.max_workgroup_size)
    }

    /// The spilled VGPRs and SGPRs. Each is `None` if the metadata leaves it out, as people often do.
    pub fn stated_spills(&self) -> (Option<u32>, Option<u32>) {
        let [vgprs, sgprs] = self.states_spills;
        (vgprs.then_some(self.vgpr_spills), sgprs.then_some(self.sgpr_spills))
    }

    /// Reads the value of `key`, or passes over it.
    fn read(&mut self, key: &[u8], reader: &mut Reader<'_>) -> Result<()> {
        let [most_x, most_y, most_z] = &mut self.max_workgroups;
        let count = match_key!(key, {
            b".vgpr_count" => Some(&mut self.total_vgprs),
            b".agpr_count" => Some(&mut self.agprs),
            b".sgpr_count" => Some(&mut self.sgprs),
            _ => None,
        });
        let number = match_key!(key, {
            b".vgpr_spill_count" => {
                self.states_spills[0] = true;
                Some(&mut self.vgpr_spills)
            },
            b".sgpr_spill_count" => {
                self.states_spills[1] = true;
                Some(&mut self.sgpr_spills)
            },
            b".group_segment_fixed_size" => Some(&mut self.lds_bytes),
            b".private_segment_fixed_size" => Some(&mut self.scratch_bytes),
            b".kernarg_segment_size" => Some(&mut self.kernarg_bytes),
            b".kernarg_segment_align" => Some(&mut self.kernarg_alignment),
            b".max_flat_workgroup_size" => Some(self.max_workgroup_size.insert(0)),
            b".max_num_workgroups_x" => Some(most_x.insert(0)),
            b".max_num_workgroups_y" => Some(most_y.insert(0)),
            b".max_num_workgroups_z" => Some(most_z.insert(0)),
            _ => None,
        });
        match (count, number) {
            (Some(count), _) => *count = reader.unsigned()?,
            (_, Some(number)) => *number = reader.unsigned()?,
            _ => match_key!(key, {
                b".uses_dynamic_stack" => self.uses_dynamic_stack = reader.boolean()?,
                b".uniform_work_group_size" => self.uniform_workgroups = reader.boolean()?,
                b".wavefront_size" => self.wave_size = WaveSize::from_lanes(reader.unsigned()?),
                b".reqd_workgroup_size" => self.required_workgroup_size = Some(sizes(reader)?),
                b".cluster_dims" => self.cluster_size = Some(sizes(reader)?),
                b".kind" => {
                    self.role = match_key!(reader.text_or_other(3)?.unwrap_or_default(), {
                        b"init" => KernelRole::Init,
                        b"fini" => KernelRole::Fini,
                        _ => KernelRole::Normal,
                    });
                },
                _ => reader.skip(3)?,
            }),
        }
        Ok(())
    }

    /// Zeros stand for a size that is not given.
    pub(super) fn drop_zero_sizes(&mut self) {
        let [x, y, z] = &mut self.max_workgroups;
        for size in [&mut self.max_workgroup_size, x, y, z] {
            size.take_if(|size| *size == 0);
        }
        for sizes in [&mut self.required_workgroup_size, &mut self.cluster_size] {
            sizes.take_if(|[x, y, z]| *x == 0 || *y == 0 || *z == 0);
        }
    }
}

/// One kernel of a note.
pub(super) struct Record<'a> {
    pub(super) start: Span<'a>,
    pub(super) name: Option<&'a [u8]>,
    pub(super) symbol: &'a [u8],
    pub(super) metadata: KernelMetadata,
    pub(super) arguments: List<'a>,
}

impl<'a> Record<'a> {
    /// It is large, so a reader fills one where it lies.
    pub(super) fn empty() -> Record<'a> {
        let (start, metadata) = (Span::new(&[]), KernelMetadata::default());
        Record { start, name: None, symbol: &[], metadata, arguments: List::EMPTY }
    }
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

    /// Reads the next one, if there is one, into an empty `record`.
    #[inline(never)]
    pub(super) fn next(&mut self, record: &mut Record<'a>) -> Result<bool> {
        let reader = &mut self.reader;
        let Some(count) = self.count.checked_sub(1) else {
            for _ in 0..core::mem::take(&mut self.pairs_after) {
                reader.text()?;
                reader.skip(1)?;
            }
            return Ok(false);
        };
        self.count = count;

        record.start = reader.0;
        let mut symbol = None;
        for _ in 0..reader.map()? {
            let key = reader.text()?;
            match_key!(key, {
                b".name" => record.name = Some(reader.text()?),
                b".symbol" => symbol = Some(reader.text()?),
                b".args" => {
                    record.arguments = List::new(reader.0, first_argument);
                    reader.skip(3)?;
                },
                _ => record.metadata.read(key, reader)?,
            });
        }
        record.symbol = symbol.ok_or(record.start.malformed())?;
        record.metadata.drop_zero_sizes();
        Ok(true)
    }
}

/// X, Y and Z.
fn sizes(reader: &mut Reader<'_>) -> Result<[u32; 3]> {
    let array = reader.0;
    if reader.array()? != 3 {
        return Err(array.malformed());
    }
    Ok([reader.unsigned()?, reader.unsigned()?, reader.unsigned()?])
}

fn first_argument<'a>(list: &mut List<'a>) -> Result<Option<Argument<'a>>> {
    let mut reader = Reader(list.rest);
    let count = reader.array()? as usize;
    *list = List { count, ..List::new(reader.0, next_argument) };
    next_argument(list)
}

/// The keys are those of "Kernel Argument Metadata Map" in `AMDGPUUsage`.
fn next_argument<'a>(list: &mut List<'a>) -> Result<Option<Argument<'a>>> {
    let Some(count) = list.count.checked_sub(1) else { return Ok(None) };
    let mut reader = Reader(list.rest);
    let (mut name, mut offset, mut size, mut kind) = (None, None, None, None);
    for _ in 0..reader.map()? {
        match_key!(reader.text()?, {
            b".name" => name = reader.text_or_other(5)?,
            b".offset" => offset = Some(reader.unsigned()?),
            b".size" => size = Some(reader.unsigned()?),
            b".value_kind" => kind = Some(reader.text()?),
            _ => reader.skip(5)?,
        });
    }
    let (extent, kind) = offset.zip(size).zip(kind).ok_or(list.rest.malformed())?;
    (list.rest, list.count) = (reader.0, count);
    Ok(Some(Argument::new(name, extent, kind, |name, stated| name == stated)))
}
