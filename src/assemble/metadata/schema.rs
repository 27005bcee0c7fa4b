//! The keys of metadata that have a fixed type, and those that are required.
//!
//! Source: "Code Object V3 Metadata" and its successors in `AMDGPUUsage`, as far as `llvm-mc` 22
//! holds a file to them. Any other key may hold anything.

use core::fmt;

/// What a value must be.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    Any,
    Integer,
    Bool,
    Text,
    OneOf(&'static [&'static str]),
    /// The name of an [`ArgumentKind`](crate::abi::ArgumentKind).
    ValueKind,
    /// A list, which may have to have a certain length.
    List(&'static Shape, Option<usize>),
    Map(&'static [Key]),
}

pub(super) struct Key {
    pub(super) name: &'static str,
    pub(super) shape: Shape,
    pub(super) is_required: bool,
}

const fn required(name: &'static str, shape: Shape) -> Key {
    Key { name, shape, is_required: true }
}

const fn optional(name: &'static str, shape: Shape) -> Key {
    Key { name, shape, is_required: false }
}

use Shape::{Bool, Integer, List, Map, OneOf, Text};

pub(super) const ROOT: Shape = Map(&[
    required("amdhsa.kernels", List(&KERNEL, None)),
    optional("amdhsa.printf", List(&Text, None)),
    required("amdhsa.version", List(&Integer, Some(2))),
]);

const KERNEL: Shape = Map(&[
    optional(".args", List(&ARGUMENT, None)),
    optional(".device_enqueue_symbol", Text),
    required(".group_segment_fixed_size", Integer),
    required(".kernarg_segment_align", Integer),
    required(".kernarg_segment_size", Integer),
    optional(".language", OneOf(&["Assembler", "HCC", "HIP", "OpenCL C", "OpenCL C++", "OpenMP"])),
    optional(".language_version", List(&Integer, Some(2))),
    required(".max_flat_workgroup_size", Integer),
    required(".name", Text),
    required(".private_segment_fixed_size", Integer),
    optional(".reqd_workgroup_size", List(&Integer, Some(3))),
    required(".sgpr_count", Integer),
    optional(".sgpr_spill_count", Integer),
    required(".symbol", Text),
    optional(".uniform_work_group_size", Integer),
    optional(".uses_dynamic_stack", Bool),
    optional(".vec_type_hint", Text),
    required(".vgpr_count", Integer),
    optional(".vgpr_spill_count", Integer),
    required(".wavefront_size", Integer),
    optional(".workgroup_processor_mode", Integer),
    optional(".workgroup_size_hint", List(&Integer, Some(3))),
]);

const ARGUMENT: Shape = Map(&[
    optional(".access", ACCESS),
    optional(".actual_access", ACCESS),
    optional(".address_space", ADDRESS_SPACE),
    optional(".is_const", Bool),
    optional(".is_pipe", Bool),
    optional(".is_restrict", Bool),
    optional(".is_volatile", Bool),
    optional(".name", Text),
    required(".offset", Integer),
    optional(".pointee_align", Integer),
    required(".size", Integer),
    optional(".type_name", Text),
    required(".value_kind", Shape::ValueKind),
]);

const ACCESS: Shape = OneOf(&["read_only", "read_write", "write_only"]);
const ADDRESS_SPACE: Shape =
    OneOf(&["constant", "generic", "global", "local", "private", "region"]);

/// What follows "must be".
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Shape::Any => f.write_str("a value of the type that its tag names"),
            Integer => f.write_str("an integer"),
            Bool => f.write_str("true or false"),
            Text => f.write_str("text"),
            OneOf(choices) => write!(f, "one of {}", choices.join(", ")),
            Shape::ValueKind => {
                f.write_str("a kind of argument, such as by_value or global_buffer")
            }
            List(_, Some(length)) => write!(f, "a list of {length}"),
            List(_, None) => f.write_str("a list"),
            Map(_) => f.write_str("a map"),
        }
    }
}
