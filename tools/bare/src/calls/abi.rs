use amdgpu_target::abi::*;
use amdgpu_target::{Arch, Gpu, RegisterFile, Subtarget, TargetId, Triple};

use crate::{any, buffer, keep, show, text};

pub fn run() {
    versions();
    pointers();
    functions();
    attributes();
    machine();
    if let Some(subtarget) = any(Subtarget::new(TargetId::new(Gpu::GFX90A))) {
        read_descriptor(&subtarget);
        build_descriptor(&subtarget);
        kernel_code(&subtarget);
    }
}

/// Calls what every named enum has, and gives any one of its values.
macro_rules! named {
    ($type:ty, $example:ident) => {{
        <$type>::all().for_each(keep);
        keep(<$type>::from_name(text()));
        let value = any(<$type>::$example);
        keep(value.name());
        show(value);
        value
    }};
}

fn versions() {
    let version = CodeObjectVersion::from_elf_abi_version(any(0));
    keep((CodeObjectVersion::from_number(any(0)), CodeObjectVersion::from_module_flag(any(0))));
    keep((version.number(), version.elf_abi_version(), version.at_least(any(version))));
    show(version);
    let argument = named!(ImplicitArgument, HeapV1);
    keep((argument.offset(version), argument.size()));
}

fn pointers() {
    let space = AddressSpace::new(any(0));
    keep((space.number(), space.name(), space.null_value(), space.cast_is_noop(any(space))));
    keep((space.is_group_segment(), space.is_global_segment(), space.is_read_only_segment()));
    keep((space.is_flat_compatible(), space.is_global_memory()));
    keep(space.is_known_non_null(any(PointerOrigin::Unknown)));
    keep((AddressSpace::implied_by(buffer()), AddressSpace::r600_constant_buffer(any(0))));
    show(space);
}

fn functions() {
    let convention = named!(CallingConvention, Kernel);
    keep((convention.is_kernel(), convention.is_shader(), convention.is_graphics()));
    keep((convention.is_entry_function(), convention.is_chain(), convention.is_callable()));
    keep(convention.passes_in_sgprs(any(ArgumentPassing::Plain)));
    keep(Uniformity::for_intrinsic(text()));
    if let Ok(shader) = ShaderAttributes::new(convention).with_attribute(text(), text()) {
        keep((shader.initial_ps_input_addr(), shader.dynamic_vgprs()));
        keep((shader.has_color_export(), shader.has_depth_export()));
    }
}

fn attributes() {
    keep((
        parse_integer_pair(text()),
        parse_integer_or_pair(text()),
        ranges_contain(buffer(), any(0)),
    ));
    if let Err(error) = any(parse_integers::<3>(text())) {
        keep((error.kind(), error.offset()));
        show(error);
    }
    keep(RegisterConstraint::new(any(RegisterFile::Vgpr), any(0), any(0)));
    match any(text().parse::<RegisterConstraint>()) {
        Ok(constraint) => {
            keep((constraint.file(), constraint.first(), constraint.count()));
            show(constraint);
        }
        Err(error) => {
            keep((error.kind(), error.offset()));
            show(error);
        }
    }
}

fn machine() {
    let Some(machine) = TargetMachine::new(any(Triple::AMDHSA)) else { return };
    let machine = any(machine.with_options(CodegenOptions::new(any(Arch::R600))));
    keep((machine.with_gpu(any(Gpu::GFX90A)), machine.triple(), machine.options()));
    keep((machine.gpu(), machine.gpu_name(), machine.data_layout(), machine.is_hsa()));
    keep((machine.has_constants_in_text(), machine.elf_abi_version(any(CodeObjectVersion::V5))));
    let pointer = any(machine.pointer(any(AddressSpace::FLAT)));
    keep((pointer.bit_width(), pointer.index_bit_width(), pointer.alignment()));
}

fn read_descriptor(subtarget: &Subtarget) {
    let descriptor = KernelDescriptor::from_bytes(any(&[0; 64]));
    let field = named!(DescriptorField, Priority);
    keep((field.max(subtarget), descriptor.field(subtarget, field)));
    keep(descriptor.with_field(subtarget, field, any(0)));
    keep((
        descriptor.vgprs(subtarget),
        descriptor.sgprs(subtarget),
        descriptor.accum_offset(subtarget),
    ));
    keep((descriptor.lds_bytes(), descriptor.scratch_bytes(), descriptor.kernarg_bytes()));
    keep((
        descriptor.wave_size(subtarget),
        descriptor.uses_dynamic_stack(),
        descriptor.entry_offset(),
    ));
    keep((
        descriptor.compute_pgm_rsrc1(),
        descriptor.compute_pgm_rsrc2(),
        descriptor.compute_pgm_rsrc3(),
    ));
    keep((
        any(descriptor.user_sgprs()).sgprs(),
        descriptor.kernel_code_properties(),
        descriptor.to_bytes(),
    ));
}

fn build_descriptor(subtarget: &Subtarget) {
    let directive = named!(Directive, IeeeMode);
    keep((directive.is_supported(subtarget), directive.field()));
    let builder = any(KernelDescriptor::builder(subtarget))
        .vgprs(any(0), any(0))
        .numbered_sgprs(any(0))
        .lds_bytes(any(0))
        .scratch_bytes(any(0))
        .kernarg_bytes(any(0))
        .user_sgprs(any(UserSgprs::empty()))
        .workgroup_ids(any(Dimensions::X))
        .workitem_ids(any(Dimensions::X))
        .entry_offset(any(0))
        .directive(directive, any(0));
    keep(any(builder).resources());
    if let Err(error) = any(any(builder).build()) {
        show(error);
    }
}

fn kernel_code(subtarget: &Subtarget) {
    keep(KernelCode::new(subtarget));
    let header = KernelCode::from_bytes(any(&[0; 256]));
    let field = named!(KernelCodeField, Priority);
    keep((header.field(field), header.with_field(field, any(0))));
    keep((header.vgprs(), header.sgprs(), header.lds_bytes(), header.scratch_bytes()));
    keep((
        header.kernarg_bytes(),
        header.entry_offset(),
        header.to_descriptor(),
        header.to_bytes(),
    ));
}
