//! Where each of a wave's inputs arrives.
//!
//! The user SGPRs come first, packed in a fixed order, and then the preloaded arguments. The system
//! SGPRs start after as many as the descriptor counts, which may be more. From gfx12 the workgroup's
//! IDs are in two of the trap handler's registers instead, and from gfx90a the work-item's share `v0`.
//!
//! Source: AMDGPUUsage, "Initial Kernel Execution State". It lacks gfx12's IDs, which are where LLVM 22
//! reads them.

use core::fmt::{self, Write};

use super::DescriptorField::{self, *};
use super::KernelDescriptor;
use super::scope::Scope;
use crate::abi::named::named_enum;
use crate::bits::Field;
use crate::constant::{item, or};
use crate::{Feature, RegisterFile, Subtarget};

/// The field that asks for an input, and how it is placed.
#[derive(Clone, Copy)]
pub(in crate::abi) enum Arrival {
    /// With its count of registers.
    User(DescriptorField, u8),
    Preloaded,
    System(DescriptorField),
    /// With its dimension.
    Workitem(u8),
}

named_enum! {
    /// Something that a wave finds in its registers when it starts, named by the end of the `.amdhsa_`
    /// directive that asks for it.
    pub enum KernelInput ("a kernel's input"): Arrival {
        /// The scratch buffer's resource.
        PrivateSegmentBuffer "private_segment_buffer" => Arrival::User(EnableSgprPrivateSegmentBuffer, 4);
        /// The dispatch packet's address.
        DispatchPtr "dispatch_ptr" => Arrival::User(EnableSgprDispatchPtr, 2);
        /// The queue's address.
        QueuePtr "queue_ptr" => Arrival::User(EnableSgprQueuePtr, 2);
        /// The arguments' address.
        KernargSegmentPtr "kernarg_segment_ptr" => Arrival::User(EnableSgprKernargSegmentPtr, 2);
        /// The dispatch's number.
        DispatchId "dispatch_id" => Arrival::User(EnableSgprDispatchId, 2);
        /// What sets up flat scratch.
        FlatScratchInit "flat_scratch_init" => Arrival::User(EnableSgprFlatScratchInit, 2);
        /// A work-item's bytes of scratch memory.
        PrivateSegmentSize "private_segment_size" => Arrival::User(EnableSgprPrivateSegmentSize, 1);
        /// All the preloaded arguments. [`KernelDescriptor::preloaded`] finds one of them.
        KernargPreload "kernarg_preload" => Arrival::Preloaded;
        /// On gfx12.5, in a launch with clusters, these three are the cluster's.
        WorkgroupIdX "workgroup_id_x" => Arrival::System(EnableSgprWorkgroupIdX);
        WorkgroupIdY "workgroup_id_y" => Arrival::System(EnableSgprWorkgroupIdY);
        WorkgroupIdZ "workgroup_id_z" => Arrival::System(EnableSgprWorkgroupIdZ);
        /// The workgroup's size in waves, and whether this wave is its first. Not from gfx12.
        WorkgroupInfo "workgroup_info" => Arrival::System(EnableSgprWorkgroupInfo);
        /// Where the wave's part of the scratch buffer starts. Not with architected flat scratch.
        PrivateSegmentWavefrontOffset "private_segment_wavefront_offset" => Arrival::System(EnablePrivateSegment);
        WorkitemIdX "workitem_id_x" => Arrival::Workitem(0);
        WorkitemIdY "workitem_id_y" => Arrival::Workitem(1);
        WorkitemIdZ "workitem_id_z" => Arrival::Workitem(2);
    }
}

const WHOLE: Field = Field::bits(31, 0);
const PACKED_IDS: [Field; 3] = [Field::bits(9, 0), Field::bits(19, 10), Field::bits(29, 20)];

/// Registers in a row, or some bits of one. It prints as `s2`, `s[0:1]` or, for bits, `v0[19:10]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct InitialRegister {
    file: RegisterFile,
    index: u8,
    dwords: u8,
    bits: Field,
}

impl InitialRegister {
    const fn sgprs(index: u8, dwords: u8) -> InitialRegister {
        InitialRegister { file: RegisterFile::Sgpr, index, dwords, bits: WHOLE }
    }

    const fn one(file: RegisterFile, index: u8, bits: Field) -> InitialRegister {
        InitialRegister { file, index, dwords: 1, bits }
    }

    /// SGPRs, VGPRs or the trap handler's.
    pub const fn file(self) -> RegisterFile {
        self.file
    }

    /// The number of the first.
    pub const fn index(self) -> u16 {
        self.index as u16
    }

    /// How many there are.
    pub const fn dwords(self) -> u8 {
        self.dwords
    }

    /// The bits that hold the value, in place. It is `u32::MAX` for whole registers.
    pub const fn mask(self) -> u32 {
        self.bits.mask()
    }

    /// Gives `put` each letter of its text. A listing has millions, which `write!` is too slow for.
    #[inline]
    pub(crate) fn spell(self, mut put: impl FnMut(u8)) {
        fn number(value: u8, put: &mut impl FnMut(u8)) {
            if value >= 100 {
                put(b'0' | (value / 100));
            }
            if value >= 10 {
                put(b'0' | (value / 10 % 10));
            }
            put(b'0' | (value % 10));
        }
        let file = match self.file {
            RegisterFile::Sgpr => "s",
            RegisterFile::Ttmp => "ttmp",
            _ => "v",
        };
        file.bytes().for_each(&mut put);
        let (first, low) = (self.index, self.bits.shift() as u8);
        let (from, to) = match (self.dwords, self.bits.width() as u8) {
            (1, 32) => return number(first, &mut put),
            (1, width) => {
                number(first, &mut put);
                (low.wrapping_add(width).wrapping_sub(1), low)
            }
            (count, _) => (first, first.wrapping_add(count).wrapping_sub(1)),
        };
        put(b'[');
        number(from, &mut put);
        put(b':');
        number(to, &mut put);
        put(b']');
    }
}

impl fmt::Display for InitialRegister {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut result = Ok(());
        self.spell(|letter| result = result.and_then(|()| f.write_char(letter.into())));
        result
    }
}

impl fmt::Debug for InitialRegister {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

crate::by_name::serde_as_text!(InitialRegister);

/// Where each input of a kernel arrives. With the feature `serde` it is a map from names to text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct InitialRegisters([Option<InitialRegister>; KernelInput::ALL.len()]);

impl InitialRegisters {
    /// `None` if the descriptor does not ask for it.
    pub const fn get(&self, input: KernelInput) -> Option<InitialRegister> {
        or(item(&self.0, input as usize), None)
    }

    /// All that it asks for, in the order of [`KernelInput::all`].
    pub fn iter(&self) -> impl Iterator<Item = (KernelInput, InitialRegister)> + Clone {
        KernelInput::all().filter_map(|input| Some((input, self.get(input)?)))
    }
}

impl fmt::Debug for InitialRegisters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for InitialRegisters {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut map = serializer.serialize_map(Some(self.iter().count()))?;
        self.iter().try_for_each(|(input, place)| map.serialize_entry(input.name(), &place))?;
        map.end()
    }
}

impl KernelDescriptor {
    /// Where each input that it asks for arrives. `None` if the generation's descriptor is not known.
    ///
    /// ```
    /// use amdgpu_target::abi::{Directive, KernelDescriptor, KernelInput};
    /// use amdgpu_target::{Gpu, Subtarget};
    ///
    /// for (gpu, place) in [(Gpu::GFX1100, "s2"), (Gpu::GFX1201, "ttmp9")] {
    ///     let gpu = Subtarget::try_from(gpu)?;
    ///     let descriptor = KernelDescriptor::builder(&gpu)
    ///         .directive(Directive::NextFreeVgpr, 8)
    ///         .directive(Directive::NextFreeSgpr, 8)
    ///         .directive(Directive::UserSgprKernargSegmentPtr, 1)
    ///         .build()?;
    ///     let first = descriptor.initial_registers(&gpu).unwrap();
    ///     assert_eq!(first.get(KernelInput::WorkgroupIdX).unwrap().to_string(), place);
    ///     assert_eq!(first.get(KernelInput::DispatchPtr), None);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn initial_registers(&self, subtarget: &Subtarget) -> Option<InitialRegisters> {
        let Some(counted) = self.field(subtarget, UserSgprCount) else { return None };
        let mut all = InitialRegisters([None; _]);
        let (mut user, mut system, mut index) = (0u8, counted as u8, 0);
        while index < KernelInput::ALL.len() {
            let input = KernelInput::ALL[index];
            all.0[index] = match input.row() {
                Arrival::User(field, dwords) if self.is_set(subtarget, field) => {
                    take(&mut user, dwords)
                }
                Arrival::Preloaded => {
                    take(&mut user, or(self.field(subtarget, KernargPreloadSpecLength), 0) as u8)
                }
                Arrival::System(field) if self.is_set(subtarget, field) => {
                    system_register(subtarget, input, &mut system)
                }
                Arrival::Workitem(dimension) => self.workitem_id(subtarget, dimension),
                Arrival::User(..) | Arrival::System(_) => None,
            };
            index += 1;
        }
        Some(all)
    }

    /// Where the argument of `size` bytes at `offset` is preloaded. `None` unless all of it is, in
    /// whole registers or within one.
    pub const fn preloaded(
        &self,
        subtarget: &Subtarget,
        offset: u32,
        size: u32,
    ) -> Option<InitialRegister> {
        let Some(all) = self.initial_registers(subtarget) else { return None };
        let Some(all) = all.get(KernelInput::KernargPreload) else { return None };
        let skipped = self.fixed(KernargPreloadSpecOffset).saturating_mul(4);
        let Some(start) = offset.checked_sub(skipped) else { return None };
        if size == 0 || start.saturating_add(size) > (all.dwords as u32).saturating_mul(4) {
            return None;
        }
        let index = all.index.wrapping_add((start / 4) as u8);
        let bits = match (start % 4, size) {
            (0, _) if size.is_multiple_of(4) => {
                return Some(InitialRegister::sgprs(index, (size / 4) as u8));
            }
            (low @ 0..4, 1..4) if low + size <= 4 => Field::bytes(low as u8, size as u8),
            _ => return None,
        };
        Some(InitialRegister::one(RegisterFile::Sgpr, index, bits))
    }

    /// Each of these flags has one place, on the processors that have it.
    const fn is_set(&self, subtarget: &Subtarget, field: DescriptorField) -> bool {
        self.fixed(field) == 1 && field.place(subtarget).is_some()
    }

    const fn workitem_id(&self, subtarget: &Subtarget, dimension: u8) -> Option<InitialRegister> {
        let last = self.fixed(EnableVgprWorkitemId) as u8;
        // An ID that is not asked for is zero, so X alone has the whole register.
        let is_packed = last > 0 && subtarget.has(Feature::PACKED_TID);
        match item(&PACKED_IDS, dimension as usize) {
            _ if dimension > last => None,
            Some(bits) if is_packed => Some(InitialRegister::one(RegisterFile::Vgpr, 0, bits)),
            _ => Some(InitialRegister::one(RegisterFile::Vgpr, dimension, WHOLE)),
        }
    }
}

/// The `next` few SGPRs, if that is any.
const fn take(next: &mut u8, dwords: u8) -> Option<InitialRegister> {
    let first = *next;
    *next = first.saturating_add(dwords);
    if dwords == 0 { None } else { Some(InitialRegister::sgprs(first, dwords)) }
}

const fn system_register(
    subtarget: &Subtarget,
    input: KernelInput,
    next: &mut u8,
) -> Option<InitialRegister> {
    let (index, bits) = match input {
        KernelInput::PrivateSegmentWavefrontOffset
            if Scope::ArchitectedScratch.holds(subtarget) =>
        {
            return None;
        }
        _ if !subtarget.has(Feature::ARCHITECTED_SGPRS) => return take(next, 1),
        KernelInput::WorkgroupIdX => (9, WHOLE),
        KernelInput::WorkgroupIdY => (7, const { Field::bits(15, 0) }),
        KernelInput::WorkgroupIdZ => (7, const { Field::bits(31, 16) }),
        _ => return None,
    };
    Some(InitialRegister::one(RegisterFile::Ttmp, index, bits))
}
