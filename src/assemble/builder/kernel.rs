//! What a JIT says about a kernel, and the layout of its arguments.

use alloc::string::String;
use alloc::vec::Vec;

use crate::abi::ArgumentKind::{self, ByValue, GlobalBuffer, Hidden};
use crate::abi::{CodeObjectVersion, ImplicitArgument, KernelDescriptor, KernelDescriptorBuilder};
use crate::assemble::error::ProgramErrorKind;
use crate::assemble::metadata::Node;
use crate::assemble::program::Label;

/// A kernel's name, arguments and settings, for [`Builder::kernel`](super::Builder::kernel).
///
/// Arguments lie in the order in which they are added, each at a multiple of its alignment. Hidden
/// ones follow, where the code object version has them.
#[derive(Clone, Debug)]
#[must_use]
pub struct KernelSpec {
    pub(super) name: String,
    parameters: Vec<Parameter>,
    hidden: Vec<ImplicitArgument>,
    pub(super) descriptor: Option<KernelDescriptorBuilder>,
    pub(super) max_workgroup_size: Option<u32>,
    pub(super) workgroup_size: Option<[u32; 3]>,
}

#[derive(Clone, Debug)]
struct Parameter {
    name: String,
    size: u32,
    align: u32,
    kind: ArgumentKind,
}

impl KernelSpec {
    /// A kernel with no arguments, no LDS and no scratch memory, which is told its place along X.
    pub fn new(name: &str) -> KernelSpec {
        KernelSpec {
            name: name.into(),
            parameters: Vec::new(),
            hidden: Vec::new(),
            descriptor: None,
            max_workgroup_size: None,
            workgroup_size: None,
        }
    }

    /// Adds an argument that points to global memory.
    pub fn with_buffer(mut self, name: &str) -> KernelSpec {
        self.parameters.push(Parameter {
            name: name.into(),
            size: 8,
            align: 8,
            kind: GlobalBuffer,
        });
        self
    }

    /// Adds an argument that is passed by value. `align` must be a power of two.
    pub fn with_value(mut self, name: &str, size: u32, align: u32) -> KernelSpec {
        self.parameters.push(Parameter { name: name.into(), size, align, kind: ByValue });
        self
    }

    /// Has the runtime fill in a hidden argument.
    pub fn with_hidden(mut self, argument: ImplicitArgument) -> KernelSpec {
        if !self.hidden.contains(&argument) {
            self.hidden.push(argument);
        }
        self
    }

    /// Gives its LDS, scratch memory, inputs and modes.
    ///
    /// What `descriptor` leaves out is worked out: the counts of VGPRs and of SGPRs, the size of the
    /// arguments, and the user SGPRs that point to them.
    pub const fn with_descriptor(mut self, descriptor: KernelDescriptorBuilder) -> KernelSpec {
        self.descriptor = Some(descriptor);
        self
    }

    /// Allows at most so many work-items in a workgroup. Otherwise its registers set the limit.
    pub const fn with_max_workgroup_size(mut self, size: u32) -> KernelSpec {
        self.max_workgroup_size = Some(size);
        self
    }

    /// Allows only workgroups of this shape.
    pub const fn with_workgroup_size(mut self, size: [u32; 3]) -> KernelSpec {
        self.workgroup_size = Some(size);
        self
    }

    pub(super) fn lay_out(&self, version: CodeObjectVersion) -> Result<Segment, ProgramErrorKind> {
        let mut segment = Segment { slots: Vec::new(), size: 0, align: 4 };
        for &Parameter { ref name, size, align, kind } in &self.parameters {
            if !align.is_power_of_two() {
                return Err(ProgramErrorKind::BadSize(align.into()));
            }
            let offset = segment.take(size, align)?;
            segment.slots.push(Slot { name: Some(name.clone()), kind, offset, size });
        }
        if !self.hidden.is_empty() {
            // The runtime takes all of their room to be there. From LLVM's `getImplicitArgNumBytes`.
            let room = if version.at_least(CodeObjectVersion::V5) { 256 } else { 56 };
            let (first, explicit) = (segment.take(room, 8)?, segment.slots.len());
            for &argument in &self.hidden {
                let is_free =
                    |offset: &u32| segment.slots[explicit..].iter().all(|it| it.offset != *offset);
                let offset = argument.offset(version).map(|offset| first + offset).filter(is_free);
                let offset = offset.ok_or(ProgramErrorKind::HiddenArgument(argument))?;
                let (kind, size) = (Hidden(argument), argument.size());
                segment.slots.push(Slot { name: None, kind, offset, size });
            }
            segment.slots[explicit..].sort_by_key(|slot| slot.offset);
        }
        segment.take(0, 4)?;
        Ok(segment)
    }
}

/// The memory that holds a kernel's arguments.
#[derive(Clone, Debug)]
pub(super) struct Segment {
    slots: Vec<Slot>,
    pub(super) size: u32,
    pub(super) align: u32,
}

#[derive(Clone, Debug)]
struct Slot {
    /// A hidden argument has none.
    name: Option<String>,
    kind: ArgumentKind,
    offset: u32,
    size: u32,
}

impl Segment {
    /// Adds `size` bytes, and gives their offset.
    fn take(&mut self, size: u32, align: u32) -> Result<u32, ProgramErrorKind> {
        let offset = u64::from(self.size).next_multiple_of(align.into());
        let end = offset + u64::from(size);
        self.size = u32::try_from(end).map_err(|_| ProgramErrorKind::BadSize(end))?;
        self.align = self.align.max(align);
        Ok(offset as u32)
    }

    /// The value of `.args`.
    pub(super) fn metadata(&self) -> Node<'_> {
        let record = |slot: &'_ Slot| {
            Node::record([
                (".address_space", (slot.kind == GlobalBuffer).then(|| Node::text("global"))),
                (".name", slot.name.clone().map(Node::text)),
                (".offset", Some(Node::number(slot.offset))),
                (".size", Some(Node::number(slot.size))),
                (".value_kind", Some(Node::text(slot.kind.name()))),
            ])
        };
        Node::List(self.slots.iter().map(record).collect())
    }
}

/// What the code of a kernel needs to know, from [`Builder::kernel`](super::Builder::kernel).
#[derive(Clone, Debug)]
pub struct KernelEntry {
    pub(super) label: Label,
    pub(super) descriptor: KernelDescriptor,
    pub(super) segment: Segment,
}

impl KernelEntry {
    /// Its first instruction.
    pub const fn label(&self) -> Label {
        self.label
    }

    /// Its descriptor so far, which says where its inputs arrive. The register counts are not final.
    pub const fn descriptor(&self) -> &KernelDescriptor {
        &self.descriptor
    }

    /// The bytes before the argument `name`. A hidden one goes by its
    /// [own name](ImplicitArgument::name).
    pub fn offset(&self, name: &str) -> Option<u32> {
        let mut slots = self.segment.slots.iter();
        slots
            .find(|slot| slot.name.as_deref().unwrap_or(slot.kind.name()) == name)
            .map(|slot| slot.offset)
    }
}
