use amdgpu_target::RegisterFile;
use amdgpu_target::isa::{
    AddressWidth, Category, EncodingFamily, Half, ImageDim, ImageEncoding, ImageOperation,
    MatrixFormat, Opcode, OperandName, Register, RegisterClass, Vopd, VopdFormat, VopdRegisters,
    VopdSide, VopdSlot,
};
use amdgpu_target::{Gpu, Subtarget, TargetId};

use crate::{any, keep, show, text};

/// Calls each method on a value that the optimiser cannot know.
macro_rules! ask {
    ($value:expr => $($method:ident $(($($argument:expr),*))?)*) => {
        $(keep(any($value).$method($($(any($argument)),*)?));)*
    };
}

pub fn run() {
    let (Some(subtarget), Some(opcode)) =
        (Subtarget::new(TargetId::new(any(Gpu::GFX1250))), Opcode::from_name(text()))
    else {
        return;
    };
    opcodes(opcode, &subtarget);
    operands(opcode, &subtarget);
    views(opcode);
    images(opcode, &subtarget);
    pairs(opcode, &subtarget);
    registers(&subtarget);
}

fn opcodes(opcode: Opcode, subtarget: &Subtarget) {
    ask!(opcode => is(opcode) is_pseudo mnemonic category encoding extension size pseudo
        real(subtarget) real_in(EncodingFamily::Gfx6) may_load may_store is_atomic
        is_generic_atomic uses_dp_alu_dpp(subtarget) has_64_bit_vgpr_operand(subtarget));
    Opcode::all().chain(opcode.pseudos()).for_each(show);
    opcode.reals().for_each(keep);
    keep(opcode.name() == text());
    show(any(Category::Scalar));
}

fn operands(opcode: Opcode, subtarget: &Subtarget) {
    ask!(opcode => operand_count operand(0) operand_named(OperandName::SRC0));
    for operand in opcode.operands() {
        ask!(operand => position name is_output kind value_type tied_to is_float_source
            holds_constants_in_place class(subtarget) bit_width(subtarget));
        keep(operand.value_type().map(|it| any(it).bit_width()));
    }
    keep(opcode.msb_operands().map(|it| it.name(any(VopdSide::X), any(VopdSlot::Dst))));
    OperandName::all().chain(OperandName::from_name(text())).for_each(show);
}

fn views(opcode: Opcode) {
    if let Some(view) = opcode.vector_alu() {
        ask!(view => has_one_encoding is_transcendental is_true16 is_vop3_mac is_permlane16
            is_vop3_conversion_from_f8 is_vop3_compare_with_dpp is_assembler_only_compare is_dpmacc
            is_32_bit_on_dp_alu is_packed_f32 narrow_result truth_table);
    }
    if let Some(view) = opcode.memory() {
        ask!(view => is_scalar_buffer is_async_store is_tensor_store supports_scale_offset
            temporal_hint_type for_half(Half::Low));
    }
    if let Some(view) = opcode.buffer() {
        ask!(view => is_typed has_vaddr has_srsrc has_soffset is_buffer_inv has_tfe elements base
            with_elements(0));
    }
    if let (Some(view), Some(format)) = (opcode.matrix(), MatrixFormat::from_bits(any(0))) {
        ask!(view => kind is_dgemm is_xdl with_formats(format, format) to_two_address to_three_address);
        ask!(format => bits bit_width mfma_registers wmma_registers);
    }
}

fn images(opcode: Opcode, subtarget: &Subtarget) {
    let (Some(view), Some(dim)) = (opcode.image(), ImageDim::from_bits(any(0))) else { return };
    ask!(view => encoding data_dwords address_dwords address_operands with_data_dwords(0));
    ask!(view.operation() => is_store is_atomic is_atomic_pair has_sampler is_gather4 has_gradients
        has_16_bit_gradients has_coordinates has_lod_clamp_or_mip supports_d16 is_msaa is_bvh is_a16
        returns_nothing may_accelerate_point_sampling extra_address_dwords with_zero_lod without_mip
        without_bias without_offset with_16_bit_gradients
        address_dwords(dim, AddressWidth::Bits16, subtarget) opcode(ImageEncoding::Gfx6, 0, 0));
    ask!(dim => bits coordinates gradients is_msaa is_array);
    ImageDim::from_name(text()).into_iter().for_each(show);
    ImageOperation::all().chain(ImageOperation::from_name(text())).for_each(show);
}

fn pairs(opcode: Opcode, subtarget: &Subtarget) {
    let (format, side) = (any(VopdFormat::Vopd), VopdSide::X);
    keep(subtarget.vopd_family());
    if let Some(component) = opcode.vopd_component(format) {
        ask!(component => bits can_be(side, subtarget));
    }
    let Some(pair) = opcode.vopd().or(Vopd::fuse(opcode, any(opcode), format, subtarget)) else {
        return;
    };
    ask!(pair => opcode format component(side) mnemonic(side) source_count(side) accumulates(side)
        literal_slot(side) operand(side, VopdSlot::Dst));
    let registers = VopdRegisters { dst: Register::VCC, sources: [None; 3] };
    if let Err(error) = pair.check_banks(&any(registers), &any(registers)) {
        ask!(error => kind slot register(side));
        show(error);
    }
}

fn registers(subtarget: &Subtarget) {
    keep([Register::sgpr(any(0)), Register::vgpr(any(0)), Register::agpr(any(0))]);
    keep(Register::new(any(RegisterFile::Sgpr), any(0), any(0)));
    keep(Register::from_bits(any(0), any(0), subtarget));
    keep(Register::parse(text()).map_err(show));
    Register::named().for_each(show);
    let register = Register::VCC;
    ask!(register => with_half(Half::Low) is(register) file index dwords bit_width half is_scalar
        is_inline_value overlaps(register) vgpr_msbs with_vgpr_msbs(0) vgpr_class bits(subtarget));
    show(any(register));
    for class in RegisterClass::all().chain(RegisterClass::from_name(text())) {
        ask!(class => bit_width contains(register));
        show(class);
    }
}
