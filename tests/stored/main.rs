//! What users stored with `serde` opens in every later release.
//!
//! Each line of `values.txt` is a type, one value as JSON, which holds the names of fields and
//! variants, and the same value in postcard's format, which holds their order. Lines are only added.

#![cfg(all(feature = "serde", feature = "isa", feature = "object"))]

use std::collections::BTreeSet;
use std::fmt::Debug;

use amdgpu_target::*;
use serde::{Serialize, de::DeserializeOwned};

const API: [&str; 3] = [
    include_str!("../api/default.txt"),
    include_str!("../api/isa.txt"),
    include_str!("../api/object.txt"),
];

/// The JSON and the bytes of each stored value of a type.
fn stored(name: &str) -> Vec<(&'static str, Vec<u8>)> {
    let lines = include_str!("values.txt").lines();
    let rows =
        lines.filter_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.rsplit_once(' '));
    let byte = |hex: &[u8]| u8::from_str_radix(str::from_utf8(hex).unwrap(), 16).unwrap();
    rows.map(|(json, hex)| (json, hex.as_bytes().chunks(2).map(byte).collect())).collect()
}

fn opens<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) {
    let values = stored(name);
    assert!(!values.is_empty(), "no {name} is stored");
    for (json, bytes) in &values {
        let value: T = serde_json::from_str(json).expect(json);
        assert_eq!(postcard::from_bytes::<T>(bytes).as_ref(), Ok(&value), "{name} {json}");
        assert_eq!(serde_json::to_string(&value).unwrap(), *json);
        assert_eq!(postcard::to_allocvec(&value).as_ref(), Ok(bytes), "{name} {json}");
    }

    // An enum that is stored as its spelling has no order to keep.
    let (json, bytes) = &values[0];
    let is_text = bytes.len() > 1 && json.starts_with('"');
    let variant = |line: &&str| {
        let rest =
            line.strip_prefix("pub ").and_then(|it| it.strip_prefix(name)?.strip_prefix("::"));
        rest.is_some_and(|rest| rest.starts_with(char::is_uppercase))
    };
    let variants = API.iter().flat_map(|listing| listing.lines()).filter(variant).count();
    assert!(is_text || values.len() >= variants, "not every variant of {name} is stored");
}

macro_rules! types {
    ($($type:ty)*) => { [$((stringify!($type), opens::<$type> as fn(&str))),*] };
}

#[test]
fn every_type_that_can_be_read_reads_what_was_stored() {
    let types = types! {
        Arch ArchFeatureKind CombinedWait CombinedWaitLayout Counter DynamicVgprs Environment
        ExtraSgprs Feature FeatureMap GcIpVersion Generation GfxOverride Gpu ImageSampler IsaName
        IsaVersion KfdTargetVersion Limiter Occupancy Os RegisterFile Resources Setting Subtarget
        TargetFeature TargetId Triple Vendor Waitcnt WaitcntLayout WaveSize WorkgroupMode
        abi::AddressSpace abi::ApertureTest abi::ArgumentPassing abi::CallingConvention
        abi::CodeObjectVersion abi::CodegenOptions abi::DescriptorField abi::Dimensions
        abi::Directive abi::ImplicitArgument abi::KernelCode abi::KernelCodeField
        abi::KernelDescriptor abi::KernelInput abi::PointerOrigin abi::RegisterConstraint
        abi::TargetMachine abi::Uniformity abi::UserSgprs
        isa::AddressWidth isa::Category isa::Encoding
        isa::EncodingFamily isa::Extension isa::Half isa::ImageDim isa::ImageEncoding isa::Literal
        isa::MatrixFormat isa::MatrixKind isa::NarrowFloat isa::OperandKind isa::Register
        isa::TemporalHintType isa::UnknownWord isa::ValueType isa::VopdFormat isa::VopdRegisters
        isa::VopdSide isa::VopdSlot isa::Wait isa::WaitKind object::BundleFormat object::Compression
        object::Content object::ElfFlags object::Fit object::OffloadKind
        opencl::Access opencl::Builtin opencl::Element opencl::Function opencl::ImageKind
        opencl::IrScalar opencl::IrType opencl::Prefix opencl::Signedness opencl::Type
        operand::AluDependency operand::AluSkip operand::BufferComponents operand::BufferFormat
        operand::ConstantType operand::ControlOp operand::DataFormat operand::DelayAlu
        operand::Depctr operand::DepctrField operand::ExportTarget operand::Hwreg operand::InFlight
        operand::InlineConstant operand::NumberFormat operand::Sendmsg operand::SmemBase
    };
    let readable =
        include_str!("../api/serde.txt").lines().filter(|line| line.contains("Deserialize"));
    let readable: BTreeSet<_> = readable.filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(BTreeSet::from(types.map(|(name, _)| name)), readable);
    for (name, opens) in types {
        opens(name);
    }
}
