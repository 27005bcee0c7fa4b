//! Malformed symbols, wrong types and short buffers get an error that says why and where.

use std::fmt::Write;

use amdgpu_target::abi::AddressSpace;
use amdgpu_target::opencl::{
    Builtin, BuiltinErrorKind, Element, Function, IrScalar, IrType, Prefix, SignatureError,
    Signedness, Type,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FLOAT: Type = Type::new(Element::Float);

/// Parses `marked` without its `^`, which marks where the error must point.
fn refusal(marked: &str) -> BuiltinErrorKind {
    let error = Builtin::parse(&marked.replace('^', "")).expect_err(marked);
    assert_eq!(Some(error.offset()), marked.find('^'), "{marked}: {error}");
    error.kind()
}

#[test]
fn malformed_symbols_are_refused_with_their_cause_and_offset() {
    use BuiltinErrorKind::*;
    let cases: [(BuiltinErrorKind, &[&str]); 7] = [
        (NotMangled, &["^", "^sin", "^ _Z3sinf", "^_z3sinf", "^__read_pipe_2_4", "^__Z3sinf"]),
        (Length, &["_Z^", "_Z^sinf", "_Z^03sinf", "_Z^5sinf", "_Z^99sinf"]),
        (
            UnknownFunction,
            &[
                "_Z3^foof",
                "_Z29^work_grouP_scan_inclusive_addi",
                "_Z4^sinnf",
                "_Z4^sinf",
                "_Z13^__read_pipe_2",
                "_Z1^\u{e9}",
                "_Z10^0000000003sinf",
            ],
        ),
        (
            UnknownType,
            &[
                "_Z3sin^b",
                "_Z15get_image_width^31ocl_image3d_array_msaa_depth_ro",
                "_Z3sinf^.1",
                "_Z3sinDv2_^v",
                "_Z5fractfP^",
                "_Z5fractfP^Pf",
            ],
        ),
        (VectorWidth, &["_Z3sinDv^5_f", "_Z3sinDv^1_f", "_Z3sinDv^4f", "_Z3sinDv^258_f"]),
        (AddressSpace, &["_Z5fractfP^U8CLglobalf", "_Z5fractfP^U4AS10f", "_Z5fractfP^U3AS"]),
        (Substitution, &["_Z3powf^S_", "_Z3powDv2_f^S0_", "_Z3powDv2_f^S"]),
    ];
    for (kind, symbols) in cases {
        for symbol in symbols {
            assert_eq!(refusal(symbol), kind, "{symbol}");
        }
    }
}

#[test]
fn parameters_that_the_function_does_not_take_are_named() {
    let cases = [
        ("_Z3sin^", "the function takes 1 parameter"),
        ("_Z3sinf^f", "the function takes 1 parameter"),
        ("_Z3sinf^ffffffffffff", "the function takes 1 parameter"),
        ("_Z3sinDv2_f^S_", "the function takes 1 parameter"),
        ("_Z3fmaff^d", "parameter 3 must be float"),
        ("_Z3fmaf^df", "parameter 2 must be float"),
        ("_Z4pownf^f", "parameter 2 must be int"),
        ("_Z3powf^", "the function takes 2 parameters"),
        ("_Z6remquoff^", "the function takes 3 parameters"),
        ("_Z3powDv4_f^f", "parameter 2 must be float4"),
        ("_Z5clampDv4_ff^S_", "parameter 3 must be float"),
        ("_Z3sin^v", "parameter 1 must be a number or a vector"),
        ("_Z3sin^Pf", "parameter 1 must be a number or a vector"),
        ("_Z6sincosf^f", "parameter 2 must be a pointer to a number or a vector"),
        ("_Z6sincos^dPf", "parameter 1 must be float"),
        ("_Z10atomic_inc^PU3AS1i", "parameter 1 must be volatile global int*"),
        ("_Z15get_image_width^i", "parameter 1 must be an image"),
        ("_Z12write_imagef14ocl_image2d_wo^iDv4_f", "parameter 2 must be int2"),
        ("_Z16commit_read_pipe8ocl_pipe^", "the function takes 2 parameters"),
    ];
    for (symbol, message) in cases {
        assert_eq!(refusal(symbol).to_string(), message, "{symbol}");
    }
}

#[test]
fn leads_of_the_wrong_number_or_kind_build_nothing() {
    use SignatureError::*;
    assert_eq!(Builtin::try_new(Function::SIN, &[]), Err(LeadCount { expected: 1 }));
    assert_eq!(Builtin::try_new(Function::FREXP, &[FLOAT]), Err(LeadCount { expected: 2 }));
    assert_eq!(Builtin::try_new(Function::READ_PIPE_2, &[FLOAT]), Err(LeadCount { expected: 0 }));
    assert_eq!(Builtin::try_new(Function::REMQUO, &[FLOAT; 2]), Err(NotAPointer { index: 2 }));
    assert_eq!(
        Builtin::try_from_params(Function::FMA, &[FLOAT; 7]),
        Err(ParamCount { expected: 3 })
    );

    let sin = Builtin::new(Function::SIN, &[FLOAT]).unwrap();
    assert_eq!(sin.try_sibling(Function::FREXP), Err(LeadCount { expected: 2 }));
    assert_eq!(sin.try_sibling(Function::WRITE_IMAGEF), Err(NotAnImage { index: 0 }));
    assert_eq!(sin.try_sibling(Function::READ_PIPE_2), Err(LeadCount { expected: 0 }));
    assert_eq!(sin.with_address_space(AddressSpace::GLOBAL), None);

    let read = Builtin::from_symbol("__read_pipe_2").unwrap();
    assert_eq!(read.try_sibling(Function::SIN), Err(LeadCount { expected: 1 }));
    assert_eq!(read.sibling(Function::WRITE_PIPE_2).unwrap().to_string(), "__write_pipe_2");
    assert_eq!(read.with_prefix(Prefix::Native), None);
}

#[test]
fn a_sibling_that_takes_a_value_drops_the_pointer() {
    let sincos = Builtin::from_symbol("_Z6sincosDv2_dPU3AS5S_").unwrap();
    assert_eq!(sincos.sibling(Function::COS).unwrap().to_string(), "_Z3cosDv2_d");
}

#[test]
fn types_that_opencl_lacks_cannot_be_made() {
    assert_eq!(Type::vector(Element::Float, 0), None);
    assert_eq!(Type::vector(Element::Event, 2), None);
    assert_eq!(FLOAT.pointer_in(AddressSpace::new(10)), None);
    assert_eq!(FLOAT.with_const().with_volatile(), FLOAT);
    let one_lane = IrType::Vector(IrScalar::Float, 1);
    for ir in [one_lane, IrType::Vector(IrScalar::I8, 5), IrType::Pointer(AddressSpace::FLAT)] {
        assert_eq!(Type::from_ir(ir, Signedness::Signed), None);
    }
}

#[test]
fn a_short_buffer_is_left_as_it_was() {
    const SYMBOL: &str = "_Z6remquoDv16_DhS_PU3AS3Dv16_i";
    let remquo = Builtin::from_symbol(SYMBOL).unwrap();
    for size in 0..SYMBOL.len() {
        let mut buffer = vec![b'#'; size];
        assert_eq!(remquo.mangle(&mut buffer).unwrap_err().needed(), SYMBOL.len());
        assert_eq!(buffer, vec![b'#'; size]);
    }
    assert_eq!(remquo.mangle(&mut [0; SYMBOL.len()]), Ok(SYMBOL));

    let mut bounded = heapless::String::<16>::new();
    assert!(write!(bounded, "{remquo}").is_err());
    assert_eq!(bounded, "");
}

#[test]
fn a_symbol_can_be_mangled_at_compile_time() {
    const SYMBOL: [u8; 9] = {
        let mut buffer = [0; 9];
        let pown = Builtin::new(Function::POWN, &[FLOAT]).unwrap();
        assert!(pown.is_declared() && pown.return_type().is(FLOAT));
        assert!(pown.mangle(&mut buffer).is_ok());
        buffer
    };
    assert_eq!(&SYMBOL, b"_Z4pownfi");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_within_its_bounds_or_mangles_to_the_same_builtin(
        symbol in "_Z(3sin|3max|5frexp|6select|10atomic_add|12write_imagei|20get_pipe_num_packets)\
            (f|i|v|Dh|Dv4_i|Dv|S_|S0_|P|K|V|U3AS1|9ocl_event|11ocl_image3d|14ocl_image3d_rw|.){0,5}"
    ) {
        match Builtin::parse(&symbol) {
            Ok(builtin) => prop_assert_eq!(builtin.to_string().parse(), Ok(builtin)),
            Err(error) => prop_assert!(symbol.is_char_boundary(error.offset())),
        }
    }
}
