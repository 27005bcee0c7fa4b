//! Names, and the values that travel as their names.

use amdgpu_target::isa::{ImageOperation, Opcode, OperandName, Register, RegisterClass};

#[test]
fn every_name_leads_back_to_its_value() {
    assert!(Opcode::all().all(|op| Opcode::from_name(&op.to_string()) == Some(op)));
    assert!(OperandName::all().all(|it| OperandName::from_name(it.name()) == Some(it)));
    assert!(ImageOperation::all().all(|it| ImageOperation::from_name(it.name()) == Some(it)));
    assert!(RegisterClass::all().all(|it| RegisterClass::from_name(it.name()) == Some(it)));
}

#[test]
fn a_name_that_is_nearly_right_is_refused() {
    for name in ["", "A", "~", "S_NOP_", "S_NO", "s_nop", "S_NOP_vii", "PHI ", "V_XOR_B32_sdwa_vj"]
    {
        assert_eq!(Opcode::from_name(name), None, "{name}");
        assert!(crate::opcode("S_NOP_vi").name() != name);
    }
}

#[test]
fn a_width_in_the_format_pads_the_whole_text() {
    let pair = Register::parse("v[2:3]").unwrap();
    assert_eq!(format!("{:>10}|{pair:<7}|", crate::opcode("S_NOP_vi")), "  S_NOP_vi|v[2:3] |");
}

#[test]
#[cfg(feature = "serde")]
fn values_serialise_as_text_and_bad_text_is_refused() {
    let register: Register = serde_json::from_str(r#""s[4:7]""#).unwrap();
    let (class, image) =
        (RegisterClass::from_name("VGPR_32"), ImageOperation::from_name("IMAGE_LOAD"));
    let values = (crate::opcode("S_NOP_vi"), register, OperandName::SRC0, class, image);
    let text = r#"["S_NOP_vi","s[4:7]","src0","VGPR_32","IMAGE_LOAD"]"#;
    assert_eq!(serde_json::to_string(&values).unwrap(), text);
    assert!(serde_json::from_str::<Register>(r#""s[1:2]""#).is_err());
}
