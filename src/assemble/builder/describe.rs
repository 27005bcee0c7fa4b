//! A kernel's descriptor and metadata, from what was said of it and what its code uses.

use alloc::format;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::kernel::{KernelSpec, Segment};
use super::usage::Usage;
use crate::abi::{
    CodeObjectVersion, DescriptorError, DescriptorField, Directive, KernelDescriptor,
    KernelDescriptorBuilder, UserSgprs,
};
use crate::assemble::error::ProgramErrorKind;
use crate::assemble::metadata::Node;
use crate::assemble::program::{ItemId, Program};
use crate::{Feature, IsaName, RegisterFile, Subtarget, Triple, WaveSize};

/// The bytes of code that each step of `INST_PREF_SIZE` has fetched at the start.
const PREFETCH_STEP: u64 = 128;

/// A kernel whose code is not counted yet.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    kernel: KernelSpec,
    pub(super) segment: Segment,
    builder: KernelDescriptorBuilder,
    gives_vgprs: bool,
    gives_sgprs: bool,
    /// The descriptor with the fewest registers.
    pub(super) least: KernelDescriptor,
    /// Where the descriptor goes.
    pub(super) item: ItemId,
}

impl Draft {
    pub(super) fn new(
        kernel: KernelSpec,
        program: &Program,
        item: ItemId,
    ) -> Result<Draft, ProgramErrorKind> {
        let subtarget = program.subtarget();
        let mut segment = kernel.lay_out(program.version())?;
        let mut builder = kernel.descriptor.unwrap_or(KernelDescriptor::builder(subtarget));
        let lacks = |builder: KernelDescriptorBuilder, count| {
            builder.build() == Err(DescriptorError::Missing(count))
        };
        let gives_vgprs = !lacks(builder, Directive::NextFreeVgpr);
        let gives_sgprs = !lacks(builder.vgprs(1, 0), Directive::NextFreeSgpr);
        let least = |builder: KernelDescriptorBuilder| {
            let builder = if gives_vgprs { builder } else { builder.vgprs(1, 0) };
            let builder = if gives_sgprs { builder } else { builder.numbered_sgprs(0) };
            builder
                .build()
                .map_err(|error| ProgramErrorKind::Descriptor(kernel.name.clone(), error))
        };

        let given = least(builder)?;
        if given.wave_size(subtarget) != subtarget.wave_size() {
            return Err(ProgramErrorKind::OtherWaveSize(kernel.name));
        }
        segment.size = segment.size.max(given.kernarg_bytes());
        if segment.size > 0 {
            let inputs = given.user_sgprs() | UserSgprs::KERNARG_SEGMENT_PTR;
            builder = builder.kernarg_bytes(segment.size).user_sgprs(inputs);
        }
        // These processors start a wave32 wrongly unless at least 16 SGPRs are set up.
        let unpadded = least(builder)?;
        let lacking = 16u16.saturating_sub(inputs(&unpadded, subtarget, RegisterFile::Sgpr));
        let is_faulty = subtarget.has(Feature::USER_SGPR_INIT16_BUG);
        if is_faulty && subtarget.wave_size() == WaveSize::Wave32 && lacking > 0 {
            let count = user_sgprs(&unpadded, subtarget) + lacking;
            builder = builder.directive(Directive::UserSgprCount, count.into());
        }
        let least = least(builder)?;
        Ok(Draft { kernel, segment, builder, gives_vgprs, gives_sgprs, least, item })
    }

    /// The descriptor and the entry of `amdhsa.kernels`, for `size` bytes of code.
    pub(super) fn finish(
        &self,
        subtarget: &Subtarget,
        version: CodeObjectVersion,
        usage: Usage,
        size: u64,
    ) -> Result<(KernelDescriptor, Node<'_>), ProgramErrorKind> {
        let name = &self.kernel.name;
        let refused = |error| ProgramErrorKind::Descriptor(name.clone(), error);
        let builder = self.counted(subtarget, usage)?;
        let (mut descriptor, resources) =
            (builder.build().map_err(refused)?, builder.resources().map_err(refused)?);
        let prefetch = DescriptorField::InstPrefSize;
        if let (Some(0), Some(max)) =
            (descriptor.field(subtarget, prefetch), prefetch.max(subtarget))
        {
            let steps = size.div_ceil(PREFETCH_STEP).min(max.into()) as u32;
            descriptor = descriptor.with_field(subtarget, prefetch, steps).map_err(refused)?;
        }

        let unfit = |error| ProgramErrorKind::Resources(name.clone(), error);
        let shape = self.kernel.workgroup_size;
        let exact = shape.map(|shape| shape.into_iter().fold(1, u32::saturating_mul));
        let max_workgroup_size = match exact.or(self.kernel.max_workgroup_size) {
            Some(size) => size,
            None => subtarget.largest_workgroup(resources).map_err(unfit)?,
        };
        subtarget.occupancy(resources.with_workgroup_size(max_workgroup_size)).map_err(unfit)?;

        let number = |value: u32| Some(Node::number(value));
        let is_v5 = version.at_least(CodeObjectVersion::V5);
        let fixed_sgprs = subtarget.fixed_sgpr_blocks().and(descriptor.sgprs(subtarget));
        let has_agprs = subtarget.addressable_agprs() > 0;
        let wgp_mode = descriptor.field(subtarget, DescriptorField::WgpMode).filter(|_| is_v5);
        let metadata = Node::record([
            (".agpr_count", has_agprs.then(|| Node::number(usage.agprs))),
            (".args", Some(self.segment.metadata())),
            (".group_segment_fixed_size", number(descriptor.lds_bytes())),
            (".kernarg_segment_align", number(self.segment.align)),
            (".kernarg_segment_size", number(self.segment.size)),
            (".max_flat_workgroup_size", number(max_workgroup_size)),
            (".name", Some(Node::text(name))),
            (".private_segment_fixed_size", number(descriptor.scratch_bytes())),
            (".reqd_workgroup_size", shape.map(|it| Node::List(it.map(Node::number).into()))),
            (".sgpr_count", number(fixed_sgprs.unwrap_or(resources.sgprs()).into())),
            (".symbol", Some(Node::text(format!("{name}.kd")))),
            (".uses_dynamic_stack", is_v5.then(|| Node::Bool(descriptor.uses_dynamic_stack()))),
            (".vgpr_count", number(resources.vgprs().into())),
            (".wavefront_size", number(subtarget.wave_size().lanes())),
            (".workgroup_processor_mode", wgp_mode.map(Node::number)),
        ]);
        Ok((descriptor, metadata))
    }

    /// The builder with both counts, which cover the code and the inputs.
    fn counted(
        &self,
        subtarget: &Subtarget,
        usage: Usage,
    ) -> Result<KernelDescriptorBuilder, ProgramErrorKind> {
        let name = || self.kernel.name.clone();
        if (usage.hides_vgprs && !self.gives_vgprs) || (usage.hides_sgprs && !self.gives_sgprs) {
            return Err(ProgramErrorKind::Uncounted(name()));
        }
        let vgprs = usage.vgprs.max(inputs(&self.least, subtarget, RegisterFile::Vgpr));
        let sgprs = usage.sgprs.max(inputs(&self.least, subtarget, RegisterFile::Sgpr));

        let mut builder = self.builder;
        builder = if self.gives_vgprs { builder } else { builder.vgprs(vgprs, usage.agprs) };
        builder = if self.gives_sgprs { builder } else { builder.numbered_sgprs(sgprs) };
        let resources = |it: KernelDescriptorBuilder| {
            it.resources().map_err(|error| ProgramErrorKind::Descriptor(name(), error))
        };
        let split = self.least.accum_offset(subtarget).filter(|_| self.gives_vgprs);
        let before_agprs = if usage.agprs > 0 { split.unwrap_or(vgprs) } else { vgprs };
        let needed = resources(builder.vgprs(before_agprs, usage.agprs).numbered_sgprs(sgprs))?;
        let has = resources(builder)?;
        if has.vgprs() < needed.vgprs()
            || has.sgprs() < needed.sgprs()
            || split.is_some_and(|it| it < vgprs)
        {
            return Err(ProgramErrorKind::TooFewRegisters(name()));
        }
        Ok(builder)
    }
}

/// How many registers of `file` are set up when a wave starts.
fn inputs(descriptor: &KernelDescriptor, subtarget: &Subtarget, file: RegisterFile) -> u16 {
    let all = descriptor.initial_registers(subtarget);
    let own = all.iter().flat_map(|all| all.iter()).filter(|(_, it)| it.file() == file);
    let user = if file == RegisterFile::Sgpr { user_sgprs(descriptor, subtarget) } else { 0 };
    own.map(|(_, it)| it.index() + u16::from(it.dwords())).fold(user, u16::max)
}

fn user_sgprs(descriptor: &KernelDescriptor, subtarget: &Subtarget) -> u16 {
    descriptor.field(subtarget, DescriptorField::UserSgprCount).unwrap_or(0) as u16
}

/// The whole of the metadata.
pub(super) fn document<'a>(program: &Program, kernels: Vec<Node<'a>>) -> Node<'a> {
    let target = IsaName::new(Triple::AMDHSA, program.subtarget().target_id());
    let minor = if program.version().at_least(CodeObjectVersion::V5) { 2 } else { 1 };
    Node::record([
        ("amdhsa.kernels", Some(Node::List(kernels))),
        ("amdhsa.target", target.map(|target| Node::text(target.to_string()))),
        ("amdhsa.version", Some(Node::List(vec![Node::Unsigned(1), Node::Unsigned(minor)]))),
    ])
}
