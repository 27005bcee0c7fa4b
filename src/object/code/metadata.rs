//! The kernels in a MessagePack metadata note ("Code Object V3 Metadata" in `AMDGPUUsage`).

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
    pub(super) fn without_zero_sizes(self) -> KernelMetadata {
        KernelMetadata {
            max_workgroup_size: self.max_workgroup_size.filter(|&size| size != 0),
            required_workgroup_size: self.required_workgroup_size.filter(|all| !all.contains(&0)),
            max_workgroups: self.max_workgroups.map(|most| most.filter(|&most| most != 0)),
            cluster_size: self.cluster_size.filter(|all| !all.contains(&0)),
            ..self
        }
    }
}

/// Where a kernel's arguments are listed, to be read when they are asked for.
#[derive(Clone, Copy, Debug)]
pub(super) enum ArgumentList<'a> {
    Empty,
    MessagePack(Span<'a>),
    /// With the column of the kernel's own keys.
    Yaml(Span<'a>, usize),
}

/// One kernel of a note.
pub(super) struct Record<'a> {
    pub(super) start: Span<'a>,
    pub(super) name: Option<&'a [u8]>,
    pub(super) symbol: &'a [u8],
    pub(super) metadata: KernelMetadata,
    pub(super) arguments: ArgumentList<'a>,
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
        let mut arguments = ArgumentList::Empty;
        for _ in 0..reader.map()? {
            let key = reader.text()?;
            match_key!(key, {
                b".name" => name = Some(reader.text()?),
                b".symbol" => symbol = Some(reader.text()?),
                b".args" => {
                    arguments = ArgumentList::MessagePack(reader.0);
                    reader.skip(3)?;
                },
                _ => metadata.read(key, reader)?,
            });
        }
        let symbol = symbol.ok_or(start.malformed())?;
        Ok(Some(Record { start, name, symbol, metadata: metadata.without_zero_sizes(), arguments }))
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
