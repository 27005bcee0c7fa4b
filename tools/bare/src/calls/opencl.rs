use amdgpu_target::abi::AddressSpace;
use amdgpu_target::opencl::{Builtin, Element, Function, IrType, Prefix, Signedness, Type};

use crate::{any, buffer, keep, show, text};

fn report<T>(result: Result<T, impl core::fmt::Display>) {
    match result {
        Ok(value) => keep(value),
        Err(error) => show(error),
    }
}

fn types() {
    let (element, space) = (any(Element::Float), any(AddressSpace::FLAT));
    let value = any(Type::new(element));
    keep((Type::vector(element, any(0)), value.pointer_in(space), value.pointee()));
    keep((value.with_const(), value.with_volatile(), value.is_const(), value.is_volatile()));
    keep((value.element(), value.lanes(), value.address_space(), value.is_pointer()));
    keep((value.is(any(value)), value.to_ir().is(any(IrType::Void))));
    keep(Type::from_ir(any(IrType::Void), any(Signedness::Signed)));
    show(element);
    show(value);
    show(any(IrType::Void));
}

pub fn run() {
    types();
    let function = any(Function::SIN);
    Function::all().for_each(show);
    keep((Function::from_name(text()), function.is_mangled(), function.is(any(function))));
    keep((Builtin::new(function, buffer()), Builtin::from_params(function, buffer())));
    report(Builtin::try_new(function, buffer()));
    report(Builtin::try_from_params(function, buffer()));
    report(Builtin::parse(text()));

    let Some(builtin) = any(Builtin::from_symbol(text())) else { return };
    report(builtin.mangle(buffer()));
    report(builtin.try_sibling(function));
    keep((builtin.sibling(function), builtin.with_prefix(any(Prefix::None))));
    keep(builtin.with_address_space(any(AddressSpace::FLAT)));
    keep((builtin.function(), builtin.prefix().name(), builtin.params(), builtin.leads()));
    keep((builtin.return_type(), builtin.is_declared(), builtin.accepts(buffer())));
    show(builtin);
    show(builtin.name());
    show(builtin.prototype());
    show(builtin.ir_type());
    show(builtin.ir_declaration());
}
