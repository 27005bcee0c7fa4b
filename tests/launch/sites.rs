//! From a program counter to its function and instruction, against `llvm-objdump`.

use amdgpu_target::isa::Disassembler;
use amdgpu_target::object::CodeObject;
use llvm_oracle::corpus::{compiled, listing};
use llvm_oracle::sample_path;

use crate::support::*;

/// The function, the offset in it, and the instruction.
fn site(file: &[u8], address: u64) -> Option<(Option<String>, u64, String)> {
    let site = CodeObject::parse(file).unwrap().site(address).unwrap()?;
    let disassembler = Disassembler::new(&site.subtarget.unwrap()).unwrap();
    let instruction = site.instruction(&disassembler).unwrap().to_string();
    Some((site.function.map(|it| it.to_string()), site.offset(), instruction))
}

#[test]
#[ignore = "needs LLVM"]
fn each_instruction_is_in_the_function_that_objdump_lists_it_under() {
    for path in [sample_path("launch.hsaco"), compiled("gfx1201", &["-O0"])] {
        let (file, lines) = (std::fs::read(&path).unwrap(), listing(&path));
        let code = lines.iter().filter(|it| !["s_nop", "s_code_end"].contains(&it.mnemonic()));
        for line in code.step_by(lines.len() / 500 + 1) {
            let (function, _, text) =
                site(&file, line.address + line.bytes.len() as u64 - 1).unwrap();
            assert_eq!(
                (function.as_ref(), text.split(' ').next()),
                (Some(&line.function), Some(line.mnemonic()))
            );
        }
    }
}

/// The addresses are those of `llvm-objdump -d`.
#[test]
fn a_site_is_in_a_kernel_a_device_function_or_code_with_no_symbol() {
    let file = sample("launch.hsaco");
    let named =
        |name: &str, offset, text: &str| Some((Some(name.to_owned()), offset, text.to_owned()));
    assert_eq!(site(&file, 0x1b38), named("biased", 0x38, "s_setpc_b64 s[30:31]"));
    assert_eq!(site(&file, 0x1c8c), named("scale", 0x8c, "s_endpgm"));
    assert_eq!(site(&file, 0x1c98), Some((None, 8, "s_nop 0".to_owned())));
    assert_eq!([0, 0xa80, 0x4230, u64::MAX].map(|it| site(&file, it)), [const { None }; 4]);
    let object = CodeObject::parse(&file).unwrap();
    assert_eq!(
        [0x1b00, 0x1c00].map(|it| object.site(it).unwrap().unwrap().kernel.is_some()),
        [false, true]
    );

    // Its kernels' symbols have no type and no size, and a label starts nothing.
    let file = sample("hand_written.hsaco");
    let entry = kernel(&file, "rounded_sgprs").entry_address();
    assert_eq!(site(&file, entry + 4), named("rounded_sgprs", 4, "s_endpgm"));
    assert_eq!(site(&file, entry + 256 + 4), named("no_agpr_count", 4, "s_endpgm"));

    let file = sample("v2.hsaco");
    assert_eq!(site(&file, kernel(&file, "wide").entry_address()).unwrap().0.unwrap(), "wide");
    assert_eq!(site(&sample("relocatable.o"), 0), None);
}

#[test]
#[cfg(feature = "assemble")]
fn a_site_is_never_in_a_kernel_that_starts_after_it() {
    use amdgpu_target::assemble::{Assembler, Linking};

    let source = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"
        .globl k, k.kd\n.type k.kd,@object\nk.kd: .zero 64\nk: s_endpgm";
    let assembly = Assembler::new().read("k.s", source.as_bytes()).unwrap();
    let file = assembly.write(Linking::Linked).unwrap().into_bytes();
    let (function, offset, _) = site(&file, kernel(&file, "k").descriptor_address()).unwrap();
    assert_eq!((function, offset), (None, 0));
}
