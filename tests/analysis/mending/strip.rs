//! A compiled function as a labelled program, with its waits and guards taken out.

use std::collections::BTreeMap;

use amdgpu_target::Subtarget;
use amdgpu_target::assemble::{Item, Program, SectionId, SectionKind, Value, ValueKind};
use amdgpu_target::isa::{Disassembler, FullInstruction, OperandName, OwnedInstruction};
use amdgpu_target::operand::{AluSkip, DelayAlu};

pub fn decoded<'a>(
    disassembler: &'a Disassembler,
    code: &'a [u8],
) -> Option<Vec<FullInstruction<'a>>> {
    disassembler.instructions(code, 0).map(|it| it.ok()?.instruction()).collect()
}

/// Whether it is a wait, or something that is there only to end a hazard.
pub fn is_guard(it: &FullInstruction) -> bool {
    let register = |name| it.operand(name).and_then(|it| it.register());
    match it.instruction().mnemonic() {
        "s_nop" | "v_nop" | "v_nop_e32" | "s_waitcnt_depctr" | "s_wait_alu" => true,
        "s_mov_b32" | "s_mov_b64" => {
            ["s_mov_b32 null, 0", "s_mov_b64 vcc, vcc"].contains(&&*it.to_string())
        }
        "v_mov_b32" | "v_mov_b32_e32" => {
            it.instruction().size() == 4
                && register(OperandName::VDST) == register(OperandName::SRC0)
        }
        _ => it.instruction().wait_kind().is_some(),
    }
}

/// The function without the instructions that are `dropped`. Each item's origin is its instruction's
/// place in `code`. Whatever it computes from its own address becomes the address of some data. `None`
/// if it has an unknown word or a branch out of it.
pub fn program(
    code: &[u8],
    subtarget: &Subtarget,
    dropped: impl Fn(&FullInstruction) -> bool,
) -> Option<Program> {
    let mut program = Program::new(subtarget);
    let text = program.section(".text", SectionKind::CODE);
    append(&mut program, text, code, dropped).map(|()| program)
}

/// Adds it to the section `text` of `program`.
pub fn append(
    program: &mut Program,
    text: SectionId,
    code: &[u8],
    dropped: impl Fn(&FullInstruction) -> bool,
) -> Option<()> {
    let disassembler = Disassembler::new(program.subtarget())?;
    let all = decoded(&disassembler, code)?;
    let targets = all.iter().filter_map(|it| it.instruction().branch_target());
    let labels = BTreeMap::from_iter(targets.map(|target| (target, program.label())));
    labels.keys().try_for_each(|target| {
        all.binary_search_by_key(target, |it| it.instruction().address()).ok().map(drop)
    })?;
    let data = program.label();
    let constants = program.section(".rodata", SectionKind::READ_ONLY);
    program.push(constants, Item::Label(data), 0);
    program.push_bytes(constants, &[0; 4], 0);

    // The bytes since the last `s_getpc_b64`, and how many halves of the address are still to come.
    let (mut since, mut halves) = (0, 0);
    for (index, it) in all.iter().enumerate() {
        let (plain, mut own) = (it.instruction(), OwnedInstruction::from(*it));
        labels
            .get(&plain.address())
            .map(|&label| program.push(text, Item::Label(label), index as u32));
        if dropped(it) {
            continue;
        }
        let gone = |count: usize| {
            all[index + 1..].iter().take(count).filter(|it| dropped(it)).count() as u16
        };
        let immediate = plain.immediate().unwrap_or(0);
        let with_immediate = |bits: u16| {
            let word = [bits.to_le_bytes(), [plain.bytes()[2], plain.bytes()[3]]];
            OwnedInstruction::from(decoded(&disassembler, word.as_flattened()).unwrap()[0])
        };
        match plain.mnemonic() {
            "s_getpc_b64" | "s_get_pc_i64" => (since, halves) = (-4, 2),
            "s_clause" => own = with_immediate(immediate - gone(usize::from(immediate & 63) + 1)),
            "s_delay_alu" => {
                let delay = DelayAlu::from_bits(immediate);
                let skip = delay.skip()? as u8;
                let skip = AluSkip::from_bits(skip.saturating_sub(gone(skip.into()) as u8))?;
                own = with_immediate(DelayAlu::new(delay.first()?, skip, delay.second()?).bits());
            }
            _ => {}
        }
        let item = match plain.branch_target() {
            Some(target) => Item::Branch(own, labels[&target]),
            None if halves > 0
                && plain.mnemonic().starts_with("s_add")
                && plain.literal().is_some() =>
            {
                let (kind, count) = match halves {
                    _ if plain.size() == 12 => (ValueKind::Rel64, 2),
                    2 => (ValueKind::Rel32Lo, 1),
                    _ => (ValueKind::Rel32Hi, 1),
                };
                halves -= count;
                Item::literal(own, Value { label: data, base: None, addend: since + 4, kind })
            }
            None => own.into(),
        };
        since += plain.size() as i64;
        program.push(text, item, index as u32);
    }
    Some(())
}
