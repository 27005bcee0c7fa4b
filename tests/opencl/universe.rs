//! Every type and every overload that the library can express.

use std::collections::HashSet;

use amdgpu_target::abi::AddressSpace;
use amdgpu_target::opencl::{Access, Builtin, Element, Function, ImageKind, Prefix, Type};

pub const PREFIXES: [Prefix; 3] = [Prefix::None, Prefix::Native, Prefix::Half];

pub fn numbers() -> Vec<Type> {
    use Element::*;
    [Char, Uchar, Short, Ushort, Int, Uint, Long, Ulong, Half, Float, Double]
        .into_iter()
        .flat_map(|element| [1, 2, 3, 4, 8, 16].map(|lanes| Type::vector(element, lanes).unwrap()))
        .collect()
}

pub fn values() -> Vec<Type> {
    use {Access::*, Element::*, ImageKind::*};
    let flat = [Image1d, Image1dArray, Image1dBuffer, Image2d, Image2dArray, Image3d];
    let deep = [Image2dDepth, Image2dArrayDepth, Image2dMsaaDepth, Image2dArrayMsaaDepth];
    let images = [&flat[..], &deep, &[Image2dMsaa, Image2dArrayMsaa]]
        .concat()
        .into_iter()
        .flat_map(|kind| [ReadOnly, WriteOnly, ReadWrite].map(|access| Image(kind, access)));
    let opaque = images.chain([Void, Sampler, Event, Pipe, ReserveId]).map(Type::new);
    opaque.chain(numbers()).collect()
}

pub fn types() -> Vec<Type> {
    let mut types = values();
    for (value, space) in values().into_iter().flat_map(|value| (0..10).map(move |n| (value, n))) {
        let pointer = value.pointer_in(AddressSpace::new(space)).unwrap();
        let constant = pointer.with_const();
        types.extend([pointer, constant, pointer.with_volatile(), constant.with_volatile()]);
    }
    types
}

/// The overloads of `function` without a prefix, with leads from `types` (but a number first where
/// there are two).
pub fn overloads(function: Function, types: &[Type]) -> HashSet<Builtin> {
    let mut found: HashSet<Builtin> = Builtin::new(function, &[]).into_iter().collect();
    for builtin in types.iter().filter_map(|&lead| Builtin::new(function, &[lead])) {
        let neighbours = neighbours(builtin.params());
        found.insert(builtin);
        found.extend(neighbours.iter().filter_map(|params| Builtin::from_params(function, params)));
    }
    if found.is_empty() {
        for first in numbers() {
            found.extend(types.iter().filter_map(|&lead| Builtin::new(function, &[first, lead])));
        }
    }
    found
}

/// `params` with any of them made scalars, with an `int` added, or with another second element.
fn neighbours(params: &[Type]) -> Vec<Vec<Type>> {
    if params.len() < 2 || params.iter().any(|param| param.is_pointer()) {
        return Vec::new();
    }
    let mut lists: Vec<Vec<Type>> = (0..1 << params.len())
        .map(|chosen| {
            let narrowed = |(index, &param): (usize, &Type)| match chosen >> index & 1 {
                0 => param,
                _ => Type::new(param.element()),
            };
            params.iter().enumerate().map(narrowed).collect()
        })
        .collect();
    lists.push([&params[..2], &[Type::new(Element::Int)], &params[2..]].concat());
    for element in [Element::Char, Element::Uchar] {
        let second = Type::vector(element, params[1].lanes()).unwrap();
        lists.push([&[params[0], second], &params[2..]].concat());
    }
    lists
}

#[test]
fn every_overload_parses_from_its_own_symbol_and_fits_the_stated_buffer() {
    let spaces = [None, Some(0), Some(3), Some(9)].map(|number| number.map(AddressSpace::new));
    let mut types = types();
    types.retain(|lead| spaces.contains(&lead.address_space()) && matches!(lead.lanes(), 1 | 16));
    let mut buffer = [0; Builtin::MAX_MANGLED_LEN];
    for function in Function::all() {
        assert_eq!(Function::from_name(function.name()), Some(function));
        let overloads = overloads(function, &types);
        assert!(!overloads.is_empty(), "{function}");
        for builtin in overloads {
            let builtin = builtin.with_prefix(Prefix::Native).unwrap_or(builtin);
            assert_eq!(Builtin::parse(builtin.mangle(&mut buffer).unwrap()), Ok(builtin));
        }
    }
}
