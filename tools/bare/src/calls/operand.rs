//! Wait text and every other operand.

use amdgpu_target::operand::*;
use amdgpu_target::{AsmError, AsmText, Counter, Gpu, Subtarget, TargetId};

use crate::{any, bytes, keep, show, text};

pub fn run() {
    let Some(gpu) = Subtarget::new(TargetId::new(any(Gpu::GFX900))) else { return };
    let gpu = &any(gpu);
    waits(gpu);
    messages(gpu);
    registers_and_targets(gpu);
    formats(gpu);
    constants_and_offsets(gpu);
    instructions(gpu);
}

fn parsed<T>(result: Result<T, AsmError>) {
    match any(result) {
        Ok(value) => keep(value),
        Err(error) => {
            keep((error.kind(), error.offset()));
            show(error);
        }
    }
}

fn printed(text: AsmText) {
    let text = any(text);
    keep(text.as_str());
    show(text);
}

fn waits(gpu: &Subtarget) {
    if let Some(layout) = gpu.waitcnt() {
        parsed(layout.parse(text()));
        printed(layout.display(any(0)));
    }

    let (wait, field) = (Depctr::from_bits(any(0)), any(DepctrField::VaVdst));
    keep((field.name(), field.max(), field.is_supported(gpu), Depctr::no_wait(gpu)));
    keep((wait.bits(), wait.count(field), wait.with_count(field, any(0)), wait.is_symbolic(gpu)));
    wait.counts(gpu).for_each(keep);
    parsed(Depctr::parse(text(), gpu));
    printed(wait.display(gpu));

    let (dependency, skip) = (any(AluDependency::NoDep), any(AluSkip::Same));
    keep((dependency.name(), dependency.bits(), AluDependency::from_bits(any(0))));
    keep((skip.name(), skip.bits(), AluSkip::from_bits(any(0))));
    let delay = any(DelayAlu::new(dependency, skip, any(dependency)));
    keep((delay.bits(), delay.first(), delay.skip(), delay.second()));
    parsed(text().parse::<DelayAlu>());
    show(DelayAlu::from_bits(any(0)));
}

fn messages(gpu: &Subtarget) {
    let sent = Sendmsg::from_bits(any(0));
    keep((Sendmsg::new(any(0), any(0), any(0), gpu), sent.bits(), sent.message(gpu)));
    keep((sent.id(gpu), sent.operation(gpu), sent.stream(gpu)));
    parsed(Sendmsg::parse(text(), gpu));
    printed(sent.display(gpu));

    keep(Message::from_name(text(), gpu));
    if let Some(message) = any(Message::from_id(any(0), gpu)) {
        keep((message.id(), message.name(), message.requires_operation()));
        keep((message.operation_from_name(text()), message.operation_name(any(0))));
        keep((message.accepts_operation(any(0)), message.supports_stream(any(0))));
        keep(message.to_sendmsg(any(0), any(0)));
    }
}

fn registers_and_targets(gpu: &Subtarget) {
    let hwreg = Hwreg::from_bits(any(0));
    keep((Hwreg::new(any(0)), Hwreg::from_name(text(), gpu), hwreg.with_range(any(0), any(0))));
    keep((hwreg.bits(), hwreg.id(), hwreg.offset(), hwreg.bit_width(), hwreg.name(gpu)));
    parsed(Hwreg::parse(text(), gpu));
    printed(hwreg.display(gpu));

    keep(ExportTarget::from_name(text()));
    parsed(ExportTarget::parse(text(), gpu));
    if let Some(target) = any(ExportTarget::from_bits(any(0))) {
        keep((target.bits(), target.name(), target.is_supported(gpu)));
        printed(target.display(gpu));
    }
}

fn formats(gpu: &Subtarget) {
    let (data, number) = (any(DataFormat::Bits8), any(NumberFormat::Uint));
    keep((data.bits(), data.name(), DataFormat::from_bits(any(0)), DataFormat::from_name(text())));
    keep((number.bits(), number.name(gpu), NumberFormat::from_bits(any(0))));
    keep(NumberFormat::from_name(text(), gpu));

    let components = BufferComponents { bit_width: any(0), count: any(0), number };
    keep((BufferFormat::new(data, number, gpu), BufferFormat::from_components(components, gpu)));
    keep((BufferFormat::from_bits(any(0)), BufferFormat::from_name(text(), gpu)));
    let format = any(BufferFormat::DEFAULT);
    keep((format.bits(), format.split(gpu), format.name(gpu), format.components(gpu)));
    parsed(BufferFormat::parse(text(), gpu));
    printed(format.display(gpu));
}

fn constants_and_offsets(gpu: &Subtarget) {
    let (ty, base) = (any(ConstantType::B32), any(SmemBase::Address));
    keep((ty.literal(any(0)), InlineConstant::from_bits(any(0), gpu)));
    if let Some(constant) = any(InlineConstant::new(any(0), ty, gpu)) {
        keep((constant.bits(), constant.value(ty)));
    }

    keep(gpu.flat_offset_bit_width());
    if let Some(smem) = any(gpu.smem_offsets()) {
        keep((smem.is_signed(), smem.to_units(any(0)), smem.fits_unsigned(any(0))));
        keep((smem.fits_signed(any(0), base), smem.encode(any(0), base)));
        keep(smem.encode_literal(any(0)));
    }
}

fn instructions(gpu: &Subtarget) {
    let op = any(ControlOp::Waitcnt);
    keep((ControlOp::from_name(text()), ControlOp::for_counter(any(Counter::Vmcnt), gpu)));
    keep((op.counter(), op.name(gpu), op.is_supported(gpu)));

    parsed(ControlInstruction::parse(text(), gpu));
    parsed(ControlInstruction::parse_lenient(text(), gpu));
    keep(ControlInstruction::decode(op, bytes(), gpu));
    if let Ok(it) = any(ControlInstruction::new(op, any(0), gpu)) {
        keep((it.with_register(any(0)), it.with_literal(any(0)), it == any(it)));
        keep((it.op(), it.immediate(), it.named_counters(), it.register(), it.literal()));
        it.counts().for_each(keep);
        keep(any(it.encode()).as_bytes());
        show(it);
    }

    let (wait, kind) = (any(PortableWait::NONE), any(InFlight::Loads));
    keep((wait.with_count(kind, any(0)), wait.count(kind), wait.merge(any(wait))));
    parsed(wait.instructions(gpu).map(|all| all.for_each(keep)));

    for statement in statements(text()).for_gpu(any(amdgpu_target::Gpu::GFX900)) {
        keep((statement.line(), statement.offset()));
        parsed(statement.text());
    }
}
