//! Values survive serde, and deserialising keeps their invariants.
#![cfg(feature = "serde")]

use std::fmt::Debug;

use amdgpu_target::abi::*;
use amdgpu_target::{Gpu, Triple};
use serde::{Serialize, de::DeserializeOwned};

use crate::descriptor_blocks::{built, completed};
use crate::tools::subtarget;

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> String {
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
    json
}

#[test]
fn named_values_serialise_as_their_names() {
    assert_eq!(round_trip(Directive::IeeeMode), "\".amdhsa_ieee_mode\"");
    assert_eq!(round_trip(CallingConvention::PixelShader), "\"amdgpu_ps\"");
    assert_eq!(round_trip(ImplicitArgument::HeapV1), "\"hidden_heap_v1\"");
}

#[test]
fn headers_and_unknown_versions_survive() {
    round_trip(built(&completed("gfx1100", "kernarg_size=8")).unwrap());
    round_trip(KernelCode::new(&subtarget("gfx803")));
    round_trip(CodeObjectVersion::from_elf_abi_version(9));
}

#[test]
fn values_that_no_constructor_gives_are_refused() {
    let json = round_trip(RegisterConstraint::parse("{v[4:7]}").unwrap());
    assert!(
        serde_json::from_str::<RegisterConstraint>(&json.replace("\"count\":4", "\"count\":0"))
            .is_err()
    );

    let machine = TargetMachine::new(Triple::parse("amdgcn-amd-amdhsa").unwrap()).unwrap();
    let json = round_trip(machine.with_gpu(Gpu::GFX90A).unwrap());
    assert!(serde_json::from_str::<TargetMachine>(&json.replace("gfx90a", "cayman")).is_err());
}
