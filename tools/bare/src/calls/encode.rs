//! Instructions from values and from text.

use amdgpu_target::isa::{
    Arg, Disassembler, EncodeError, Encoder, Evaluation, Literal, Modifier, Opcode, OperandName,
    OwnedInstruction, Register,
};
use amdgpu_target::{Gpu, Subtarget};

use crate::{any, buffer, bytes, keep, show, text};

fn encoder() -> Option<Encoder> {
    any(Encoder::new(&any(Subtarget::new(any(Gpu::GFX90A).into())?)))
}

/// What needs no disassembler.
pub fn run() {
    let Some(encoder) = encoder() else { return };
    let (index, count, modifier) = any((0, 0, Modifier::OFFSET));
    keep((Arg::v(index), Arg::s(index), Arg::a(index), Arg::register(any(Register::VCC))));
    keep((Arg::vs(index, count), Arg::ss(index, count), Arg::accs(index, count)));
    keep((Arg::integer(any(0)), Arg::float(any(0.0)), Arg::from(any(Literal::Bits64(0)))));
    keep((any(Arg::OFF).neg(), any(Arg::OFF).abs(), any(Arg::OFF).sext(), any(Arg::OFF).literal()));
    keep((modifier.of(any(0)), modifier.set(), modifier.name(), Modifier::from_name(text())));
    Modifier::all().for_each(show);

    if let Ok(form) = any(encoder.form(text())) {
        inspect(form.encode(buffer()));
    }
    if let Ok(form) = any(encoder.fixed(text(), any([Arg::OFF; 10]))) {
        inspect(form.encode(any([Arg::OFF; 10])));
    }
    inspect(encoder.parse(text()));
    keep(encoder.parse_with(text(), |it| any((it, Some(Evaluation { length: 0, value: None }))).1));
    keep((encoder.parse_lines(text(), buffer()), encoder.size_of_lines(text())));
    keep(Opcode::from_name(text()).map(|it| encoder.subtarget().has_opcode(any(it))));
}

fn inspect(result: Result<OwnedInstruction, EncodeError>) {
    match any(result) {
        Ok(it) => {
            keep((it.size(), it.bytes(), it.with_literal(any(0)), it.with_branch_offset(any(0))))
        }
        Err(error) => {
            show(error);
            keep((error.kind(), error.offset(), error.operand(), error.display_in(text())));
        }
    }
}

/// From machine code to values, and back.
pub fn edit() {
    let Some(encoder) = encoder() else { return };
    let Some(disassembler) = any(Disassembler::new(encoder.subtarget())) else { return };
    let step = disassembler.decode(bytes(), any(0));
    let Some(decoded) = any(step.ok().and_then(|it| it.instruction())) else { return };
    keep(encoder.check(&decoded));
    show(decoded.with_label(text()));
    let (owned, name) = any((OwnedInstruction::from(decoded), OperandName::SRC0));
    show(owned);
    keep((
        owned.view(&disassembler, any(0)),
        owned.gpu(),
        owned.wave_size(),
        owned.opcode(),
        owned.operand(name),
    ));
    keep((
        owned.with_operand(name, any(Arg::OFF)),
        owned.with_modifier(any(Modifier::GLC), any(0)),
    ));
}
