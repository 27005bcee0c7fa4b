//! What a program refuses, and that none of its code escapes the verifier.

use amdgpu_target::Answer;
use amdgpu_target::abi::{CodeObjectVersion, KernelDescriptor};
use amdgpu_target::assemble::*;
use amdgpu_target::isa::{Encoder, OwnedInstruction};
use amdgpu_target::object::CodeObject;
use llvm_oracle::Rng;

use crate::subtarget;

fn parse(line: &str) -> OwnedInstruction {
    Encoder::new(&subtarget("gfx942")).unwrap().parse(line).unwrap()
}

fn descriptor() -> KernelDescriptor {
    KernelDescriptor::builder(&subtarget("gfx942")).vgprs(8, 0).numbered_sgprs(8).build().unwrap()
}

/// A program of one section, whose items have their places as origins.
fn program(
    kind: SectionKind,
    items: impl FnOnce([Label; 2]) -> Vec<Item>,
) -> (Program, [Label; 2]) {
    let mut program = Program::new(&subtarget("gfx942"));
    let (section, labels) = (program.section("own", kind), [program.label(), program.label()]);
    for (item, origin) in items(labels).into_iter().zip(0..) {
        program.push(section, item, origin);
    }
    (program, labels)
}

fn faults(program: &Program) -> Vec<(ProgramErrorKind, Option<u32>)> {
    let errors = program.write(Linking::Linked).unwrap_err();
    errors.iter().map(|error| (error.kind().clone(), error.origin())).collect()
}

fn symbol(name: &str, definition: Definition, kind: SymbolKind, size: u64) -> Symbol {
    let (binding, visibility, size) =
        (Binding::Global, Visibility::Protected, SymbolSize::Bytes(size));
    Symbol { name: name.into(), definition, binding, visibility, kind, size }
}

fn zeros(count: u64) -> Item {
    Item::Fill { count, size: 1, pattern: 0 }
}

fn address(label: Label) -> Value {
    Value { label, base: None, addend: 0, kind: ValueKind::Plain }
}

#[test]
fn each_fault_of_an_item_is_refused_with_its_origin() {
    use {ProgramErrorKind::*, SectionKind as Kind};
    fn branch(label: Label) -> Item {
        Item::Branch(parse("s_branch 0"), label)
    }
    fn distance(size: u8, label: Label, base: Label) -> Item {
        Item::Value { size, value: Value { base: Some(base), ..address(label) } }
    }
    let place = Item::Label;
    let check = |kind, fault, origin, items: &dyn Fn([Label; 2]) -> Vec<Item>| {
        assert_eq!(faults(&program(kind, items).0), [(fault, Some(origin))]);
    };
    check(Kind::CODE, RepeatedLabel, 1, &|[a, _]| vec![place(a), place(a)]);
    check(Kind::CODE, UnplacedLabel, 0, &|[a, _]| vec![branch(a)]);
    check(Kind::CODE, OutOfReach(131072), 0, &|[a, _]| vec![branch(a), zeros(131072), place(a)]);
    check(Kind::CODE, MisalignedTarget, 0, &|[a, _]| vec![branch(a), zeros(2), place(a)]);
    check(Kind::CODE, NotABranch, 1, &|[a, _]| vec![place(a), Item::Branch(parse("s_nop 0"), a)]);
    check(Kind::CODE, NoLiteral, 1, &|[a, _]| {
        vec![place(a), Item::literal(parse("s_nop 0"), address(a))]
    });
    check(Kind::CODE, AbsoluteAddress, 1, &|[a, _]| {
        vec![place(a), Item::Value { size: 8, value: address(a) }]
    });
    check(Kind::DATA, AbsoluteAddress, 1, &|[a, _]| {
        vec![place(a), Item::Value { size: 4, value: address(a) }]
    });
    check(Kind::DATA, DoesNotFit(1), 1, &|[a, b]| {
        vec![place(a), distance(1, b, a), zeros(255), place(b)]
    });
    check(Kind::DATA, BadSize(3), 0, &|_| vec![Item::align(3)]);
    check(Kind::DATA, UnevenFill, 1, &|_| {
        vec![zeros(1), Item::Align { bytes: 8, fill: Some((4, 1)), max: None }]
    });
    check(Kind::ZEROED, NotZeros, 0, &|_| vec![Item::Fill { count: 1, size: 1, pattern: 1 }]);
    check(Kind::DATA, TooLarge, 1, &|_| vec![zeros(MAX_FILE_BYTES), zeros(1)]);
    check(Kind::ZEROED, TooLarge, 0, &|_| vec![zeros(u64::MAX), zeros(u64::MAX)]);
    let header = |entry| Item::descriptor(descriptor(), entry);
    check(Kind::CODE, MisalignedKernel, 1, &|[a, _]| vec![Item::align(256), header(a), place(a)]);
    check(Kind::CODE, MisalignedDescriptor, 3, &|[a, _]| {
        vec![Item::align(256), place(a), zeros(4), header(a)]
    });
    check(Kind::DATA, EntryOutsideCode, 2, &|[a, _]| vec![Item::align(256), place(a), header(a)]);
}

#[test]
fn an_instruction_for_another_processor_is_refused() {
    let other = Encoder::new(&subtarget("gfx1100")).unwrap().parse("s_endpgm").unwrap();
    let (program, _) = program(SectionKind::CODE, |_| vec![other.into()]);
    assert_eq!(faults(&program), [(ProgramErrorKind::OtherProcessor(other.gpu()), Some(0))]);
}

#[test]
fn only_a_linker_can_take_a_distance_to_another_file() {
    let rel32 = |label| Value { kind: ValueKind::Rel32Lo, ..address(label) };
    let items = |[a, _]: [Label; 2]| vec![Item::literal(parse("s_mov_b32 s0, 99"), rel32(a))];
    let (mut program, [label, _]) = program(SectionKind::CODE, items);
    program.symbol(symbol("outside", Definition::Undefined(label), SymbolKind::NoType, 0));
    assert_eq!(faults(&program), [(ProgramErrorKind::Undefined("outside".into()), Some(0))]);
    assert!(
        !CodeObject::parse(program.write(Linking::Relocatable).unwrap().bytes())
            .unwrap()
            .is_linked()
    );
}

#[test]
fn a_loader_fills_in_the_addresses_of_this_file_and_of_others() {
    const BASE: u64 = 0x7f00_0000_0000;
    let pointer = |label| Item::Value { size: 8, value: Value { addend: 3, ..address(label) } };
    let items = |[own, other]: [Label; 2]| {
        vec![Item::align(8), Item::Label(own), pointer(own), pointer(other)]
    };
    let (mut program, [own, other]) = program(SectionKind::DATA, items);
    program.symbol(symbol("own", Definition::At(own, 0), SymbolKind::Object, 16));
    let other = symbol("other", Definition::Undefined(other), SymbolKind::NoType, 0);
    program.symbol(Symbol { visibility: Visibility::Default, ..other });

    let written = program.write(Linking::Linked).unwrap();
    let image = CodeObject::parse(written.bytes()).unwrap().image().unwrap();
    let mut memory = vec![0; image.size() as usize];
    image.load(BASE, &mut memory, |_| Some(0x5000)).unwrap();
    let address = image.variable("own").unwrap().address;
    assert_eq!(Some(address), written.address_of(own));
    let expected = [BASE + address + 3, 0x5003].map(u64::to_le_bytes);
    assert_eq!(&memory[address as usize..][..16], expected.as_flattened());
}

#[test]
fn a_pinned_distance_must_stay() {
    let items = |[a, b]: [Label; 2]| vec![Item::Label(a), zeros(8), Item::Label(b)];
    let (mut program, [a, b]) = program(SectionKind::DATA, items);
    program.pin(a, b, 8);
    assert!(program.write(Linking::Linked).is_ok());
    let section = program.sections().next().unwrap().0;
    program.replace(ItemId::new(section, 1), zeros(12));
    assert_eq!(faults(&program), [(ProgramErrorKind::Moved { from: 8, to: 12 }, Some(2))]);
}

#[test]
fn a_version_that_cannot_hold_the_program_is_refused() {
    let mut program = Program::new(&subtarget("gfx11-generic"));
    program.set_version(CodeObjectVersion::V5);
    assert!(matches!(faults(&program)[..], [(ProgramErrorKind::Flags(_), None)]));
    program.set_version(CodeObjectVersion::V3);
    assert_eq!(faults(&program), [(ProgramErrorKind::Version(CodeObjectVersion::V3), None)]);
}

#[test]
fn code_outside_every_symbol_is_verified_too() {
    let good = || vec![parse("s_endpgm").into()];
    let bad = || {
        ["v_rcp_f32 v1, v0", "v_mul_f32 v2, v1, v0", "s_endpgm"].map(|it| parse(it).into()).to_vec()
    };
    for (before, after, answer) in
        [(good(), good(), Answer::Yes), (bad(), good(), Answer::No), (good(), bad(), Answer::No)]
    {
        let items = |[a, _]: [Label; 2]| {
            [before, vec![Item::align(64), Item::Label(a)], good(), after, vec![Item::align(64)]]
                .concat()
        };
        let (mut program, [start, _]) = program(SectionKind::CODE, items);
        program.symbol(symbol("f", Definition::At(start, 0), SymbolKind::Function, 4));
        let verdict = program.verify().unwrap();
        assert_eq!((verdict.answer(), verdict.functions.len()), (answer, 3));
    }
    assert!(matches!(
        program(SectionKind::CODE, |_| vec![]).0.verify().unwrap().answer(),
        Answer::NotKnown(_)
    ));
}

#[test]
fn metadata_is_refused_with_the_line_and_the_cause() {
    let kernel = "amdhsa.version: [1, 2]\namdhsa.kernels:\n  - .name: k\n";
    for (text, line, cause) in [
        (kernel.to_owned(), 2, ".group_segment_fixed_size is missing"),
        (format!("{kernel}    .sgpr_count: many\n"), 3, ".sgpr_count must be an integer"),
        (
            format!("{kernel}    .args: [{{.value_kind: by_name}}]\n"),
            3,
            ".value_kind must be a kind of argument",
        ),
        ("amdhsa.version: [1]\n".into(), 0, "amdhsa.version must be a list of 2"),
        (
            "amdhsa.version: [1, 2]\namdhsa.kernels:\nx: 1\nx: 2\n".into(),
            3,
            "this key is given twice",
        ),
        ("x: &a 1\ny: *a\n".into(), 1, "an alias is not supported"),
        (format!("x:\n  {}1", "- ".repeat(100_000)), 1, "values lie over 64 deep"),
        ("x: 1\n  y: 2\n".into(), 1, "mapping values are not allowed"),
    ] {
        let error = Program::new(&subtarget("gfx942")).add_metadata_yaml(&text).unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// Most items are sound, so that many of the programs get as far as being linked.
fn odd_program(rng: &mut Rng) -> Program {
    use ValueKind::*;

    let mut program = Program::new(&subtarget("gfx942"));
    let number = |rng: &mut Rng| match rng.u8(..12) {
        0 => *rng.choice(&[u64::MAX, 1 << 63, i64::MAX as u64, 1 << 39]).unwrap(),
        _ => rng.u64(..70),
    };
    let labels: Vec<_> = (0..4).map(|_| program.label()).collect();
    let label = |rng: &mut Rng| labels[rng.usize(..labels.len())];
    let sections: Vec<_> = (0..rng.u8(1..5))
        .map(|_| {
            let name = rng
                .choice([".text", ".text.a", ".data", ".bss", ".bss.a", ".note", ".init_array"])
                .unwrap();
            let contents = rng
                .choice([Contents::Bytes, Contents::Bytes, Contents::Zeros, Contents::Notes])
                .unwrap();
            let flags = SectionFlags::from_bits_truncate(
                rng.choice([2, 3, 3, 6, 6, 7, 0, 0x12, u32::MAX]).unwrap(),
            );
            program.section(name, SectionKind { contents, flags, entry_size: rng.u32(..2) })
        })
        .collect();
    let mut unplaced = labels.clone();
    while let Some(&next) = unplaced.last() {
        let kind =
            rng.choice([Plain, Plain, Low, High, Rel32, Rel32Hi, Rel64, Abs64, GotPcRel]).unwrap();
        let base = (rng.u8(..4) == 0).then(|| label(rng));
        let value = Value { label: label(rng), base, addend: number(rng) as i64, kind };
        let item = match rng.u8(..16) {
            0 => Item::Branch(parse("s_branch 0"), label(rng)),
            1 => Item::literal(parse("s_mov_b32 s0, 99"), value),
            2 => Item::Value { size: rng.choice([1, 4, 8, 8]).unwrap(), value },
            3 => Item::descriptor(descriptor(), label(rng)),
            4 | 5 => Item::align(1 << rng.u8(..14)),
            6 | 7 => zeros(number(rng)),
            _ => {
                unplaced.pop();
                Item::Label(next)
            }
        };
        program.push(*rng.choice(&sections).unwrap(), item, 0);
    }
    for name in ["a", "b", "__init_array_end"].into_iter().take(rng.usize(..4)) {
        let addend = if rng.bool() { 0 } else { number(rng) as i64 };
        let definition = if rng.u8(..4) == 0 {
            Definition::Undefined(label(rng))
        } else {
            Definition::At(label(rng), addend)
        };
        let visibility = rng.choice([Visibility::Default, Visibility::Hidden]).unwrap();
        program.symbol(Symbol {
            visibility,
            ..symbol(name, definition, SymbolKind::Function, number(rng))
        });
    }
    program
}

#[test]
fn any_program_is_refused_or_gives_a_file_that_can_be_read() {
    let mut written = 0;
    for seed in 0..4000 {
        let program = odd_program(&mut Rng::with_seed(seed));
        for file in [Linking::Linked, Linking::Relocatable].iter().flat_map(|&it| program.write(it))
        {
            let elf =
                elf::ElfBytes::<elf::endian::LittleEndian>::minimal_parse(file.bytes()).unwrap();
            assert!(
                elf.section_headers().unwrap().iter().all(|it| elf.section_data(&it).is_ok()),
                "seed {seed}"
            );
            assert!(
                file.code().all(|(address, item)| file.item_at(address) == Some(item)),
                "seed {seed}"
            );
            assert_eq!(file.verify().functions.len(), file.functions().len());
            written += 1;
        }
    }
    assert!(written > 2000, "{written}");
}
