//! LLVM holds many facts for pseudos only, or for real opcodes only. Ours hold for both, so the
//! two must agree; `facts` ties whichever one LLVM has to LLVM.

use amdgpu_target::isa::{Category, Encoding, MatrixFormat, Opcode, OperandName, VopdFormat};

use crate::{column, opcode};

fn reals_with_pseudos() -> impl Iterator<Item = (Opcode, Opcode)> {
    Opcode::all().filter(|op| !op.is_pseudo()).filter_map(|real| Some((real, real.pseudo()?)))
}

fn agree<T: PartialEq + std::fmt::Debug>(fact: impl Fn(Opcode) -> T) {
    for (real, pseudo) in reals_with_pseudos() {
        assert_eq!(fact(real), fact(pseudo), "{real} and {pseudo}");
    }
}

#[test]
fn every_real_opcode_has_a_pseudo_unless_llvm_defines_it_without_one() {
    let alone = |op: &Opcode| op.pseudo().is_none() && op.image().is_none() && op.vopd().is_none();
    assert_eq!(Opcode::all().filter(alone).collect::<Vec<_>>(), [opcode("V_ILLEGAL")]);
}

#[test]
fn a_real_opcode_that_a_pseudo_maps_to_leads_back_to_one_of_its_pseudos() {
    for (_, real) in Opcode::all().filter(|op| op.is_pseudo()).flat_map(Opcode::reals) {
        assert!(real.reals().any(|(_, found)| found == real), "{real}");
    }
    let setreg = opcode("S_SETREG_B32_gfx12");
    assert_eq!(setreg.pseudo(), Some(opcode("S_SETREG_B32")));
    assert_eq!(
        setreg.pseudos().collect::<Vec<_>>(),
        ["S_SETREG_B32", "S_SETREG_B32_mode"].map(opcode)
    );
    assert_eq!(opcode("V_ADD_F32_dpp8_gfx11").pseudo(), Some(opcode("V_ADD_F32_dpp")));
}

#[test]
fn real_opcodes_and_their_pseudos_give_the_same_answers() {
    agree(Opcode::category);
    agree(|op| {
        let it = op.buffer()?;
        Some((it.elements(), it.is_typed(), it.has_vaddr(), it.has_tfe(), it.is_buffer_inv()))
    });
    agree(|op| {
        op.matrix().map(|it| (it.kind(), it.is_dgemm(), it.is_xdl(), it.to_three_address()))
    });
    agree(|op| {
        let it = op.memory()?;
        let stores = (it.is_async_store(), it.is_tensor_store(), it.temporal_hint_type());
        Some((stores, it.is_scalar_buffer(), it.supports_scale_offset()))
    });
    agree(|op| {
        let it = op.vector_alu()?;
        let results = (it.narrow_result(), it.truth_table());
        Some((results, it.is_true16(), it.is_dpmacc(), it.is_packed_f32(), it.is_permlane16()))
    });
    agree(|op| op.vopd_component(VopdFormat::Vopd3));
}

#[test]
fn a_pseudo_has_the_facts_that_llvm_keeps_on_real_opcodes() {
    let alu = |name| opcode(name).vector_alu().unwrap();
    assert!(alu("V_FMAC_F32_e64").is_vop3_mac() && !alu("V_FMAC_F32_e32").is_vop3_mac());
    assert!(alu("V_FMA_F32_e64").has_one_encoding() && !alu("V_ADD_F32_e64").has_one_encoding());
    assert!(alu("V_CMP_EQ_F32_e64_dpp").is_vop3_compare_with_dpp());
    assert!(alu("V_CVT_F32_FP8_OP_SEL_e64").is_vop3_conversion_from_f8());
    assert_eq!(opcode("V_ADD_U32_e32").mnemonic(), Some("v_add_nc_u32_e32"));
    assert_eq!(opcode("SI_SPILL_V32_SAVE").mnemonic(), None);
}

#[test]
fn every_encoding_of_a_true16_instruction_is_true16() {
    // LLVM's table leaves out the 32-bit comparisons.
    for name in ["V_CMP_EQ_F16_t16_e32", "V_CMP_EQ_F16_t16_e32_gfx11", "V_CMP_EQ_F16_fake16_e32"] {
        assert!(opcode(name).vector_alu().unwrap().is_true16(), "{name}");
    }
    assert!(!opcode("V_CMP_EQ_F16_e32_vi").vector_alu().unwrap().is_true16());
}

#[test]
fn a_real_buffer_opcode_leads_to_real_opcodes_of_its_generation() {
    let generation = |op: Opcode| op.to_string().rsplit('_').next().map(str::to_owned);
    for (real, pseudo) in reals_with_pseudos().filter(|(real, _)| real.buffer().is_some()) {
        let view = real.buffer().unwrap();
        assert_eq!(view.with_elements(view.elements()), Some(real));
        for elements in 0..5 {
            let Some(other) = view.with_elements(elements) else { continue };
            assert_eq!(other.pseudo(), pseudo.buffer().unwrap().with_elements(elements), "{real}");
            assert_eq!((other.size(), generation(other)), (real.size(), generation(real)));
        }
    }
    let wider = opcode("BUFFER_LOAD_DWORD_OFFEN_vi").buffer().unwrap().with_elements(3);
    assert_eq!(wider, Some(opcode("BUFFER_LOAD_DWORDX3_OFFEN_vi")));
}

#[test]
fn the_form_for_two_matrix_formats_has_registers_that_fit_them() {
    let gfx950 = crate::subtarget("gfx950");
    let (a, b, mut found) = (MatrixFormat::Bf6, MatrixFormat::Fp4, 0);
    for op in Opcode::all() {
        let Some(form) = op.matrix().and_then(|view| view.with_formats(a, b)) else { continue };
        let registers =
            |name| (form.operand_named(name).unwrap().bit_width(&gfx950).unwrap() / 32) as u8;
        let wanted = match op.name().to_string().starts_with("V_MFMA") {
            true => [a, b].map(MatrixFormat::mfma_registers),
            false => [a, b].map(MatrixFormat::wmma_registers),
        };
        assert_eq!([OperandName::SRC0, OperandName::SRC1].map(registers), wanted, "{op}");
        found += usize::from(op.is_pseudo() && form.is_pseudo());
    }
    assert!(found > 0);
}

#[test]
fn every_operand_of_a_scalar_real_opcode_has_its_pseudos_name() {
    let names = |op: Opcode| op.operands().map(|operand| operand.name()).collect::<Vec<_>>();
    let move_names = [OperandName::SDST, OperandName::SRC0].map(Some);
    assert_eq!(names(opcode("S_MOV_B32_gfx11")), move_names);
    for (real, pseudo) in reals_with_pseudos().filter(|it| it.0.encoding() == Some(Encoding::Sop1))
    {
        assert_eq!(names(real), names(pseudo), "{real}");
    }
}

#[test]
fn categories_follow_what_an_instruction_does() {
    use Category::*;
    let cases = [
        ("S_ADD_U32_vi", Scalar),
        ("S_GETPC_B64_gfx11", Scalar),
        ("V_ACCVGPR_READ_B32_vi", Vector),
        ("V_DUAL_MUL_F32_e32_X_ADD_F32_e32_gfx11", Vector),
        ("V_SMFMAC_I32_32X32X64_I8_gfx940", Matrix),
        ("S_LOAD_DWORD_IMM_vi", ScalarMemory),
        ("TENSOR_LOAD_TO_LDS_gfx1250", VectorMemory),
        ("IMAGE_SAMPLE_V4_V2_gfx12", VectorMemory),
        ("DS_READ_B64_gfx12", Lds),
        ("EXP_DONE_gfx10", Export),
        ("S_SETPC_B64_gfx10", Branch),
        ("S_WAITCNT_VSCNT_gfx10", Wait),
        ("S_WAITCNT_soft", Wait),
        ("S_BARRIER_SIGNAL_IMM_gfx12", Control),
        ("S_ENDPGM_vi", Control),
        ("COPY", Compiler),
    ];
    for (name, category) in cases {
        assert_eq!(opcode(name).category(), category, "{name}");
    }
    assert!(Opcode::all().all(|op| op.is_pseudo() || op.category() != Compiler));
    assert!(Category::all().enumerate().all(|(place, it)| it as usize == place));
}

#[test]
#[ignore = "needs LLVM"]
fn categories_agree_with_the_units_and_branches_that_llvm_marks() {
    use Category::*;
    for (name, marks) in column("unit").iter().filter(|(name, _)| !opcode(name).is_pseudo()) {
        let allowed: &[Category] = match marks.as_str() {
            "scalar,branch" => &[Branch],
            "scalar" => &[Scalar, Branch, Wait, Control],
            // LLVM counts as vector what needs `exec`, and so loads into the LDS too.
            "vector" => &[Vector, Matrix, VectorMemory, Lds],
            _ => &[ScalarMemory, VectorMemory, Lds, Export, Vector],
        };
        assert!(allowed.contains(&opcode(name).category()), "{name} is {marks}");
    }
}
