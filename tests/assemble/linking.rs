//! Seeded programs, each made both as a `Program` and as the source that says the same.

use std::fmt::Write;

use amdgpu_target::Subtarget;
use amdgpu_target::abi::{CodeObjectVersion, KernelDescriptor};
use amdgpu_target::assemble::*;
use amdgpu_target::isa::Encoder;
use llvm_oracle::{Rng, amdgcn_processors, run, tool};
use rayon::prelude::*;

use crate::compare::{differences, hash_tables_hold, lld, readelf_warnings};

const SECTIONS: [(&str, &str, SectionKind); 10] = [
    (".text", r#""ax",@progbits"#, SectionKind::CODE),
    (".text.other", r#""ax",@progbits"#, SectionKind::CODE),
    (".rodata", r#""a",@progbits"#, SectionKind::READ_ONLY),
    ("tables", r#""a",@progbits"#, SectionKind::READ_ONLY),
    (".data", r#""aw",@progbits"#, SectionKind::DATA),
    (".data.more", r#""aw",@progbits"#, SectionKind::DATA),
    (".data.rel.ro", r#""aw",@progbits"#, SectionKind::DATA),
    (".bss", r#""aw",@nobits"#, SectionKind::ZEROED),
    (".init_array", r#""aw",@init_array"#, CONSTRUCTORS),
    (".init_array.7", r#""aw",@init_array"#, CONSTRUCTORS),
];

const CONSTRUCTORS: SectionKind =
    SectionKind { contents: Contents::InitArray, ..SectionKind::DATA };

#[derive(Clone)]
struct Name {
    text: String,
    label: Label,
    binding: Binding,
    visibility: Visibility,
    /// Its place in [`SECTIONS`], or `None` if it is not defined.
    section: Option<usize>,
}

impl Name {
    /// Whether `ld.lld` takes a distance to it.
    fn is_near(&self) -> bool {
        self.binding == Binding::Local || self.visibility != Visibility::Default
    }
}

struct Twins {
    program: Program,
    source: String,
    encoder: Encoder,
    names: Vec<Name>,
    section: SectionId,
    rng: Rng,
}

impl Twins {
    fn new(subtarget: &Subtarget, seed: u64) -> Twins {
        let (mut program, mut rng) = (Program::new(subtarget), Rng::with_seed(seed));
        let oldest = if subtarget.gpu().is_generic() { 6 } else { 4 };
        let version = rng.u8(oldest..=6);
        program.set_version(CodeObjectVersion::from_number(version).unwrap());
        let source = format!(".amdhsa_code_object_version {version}\n");
        let section = program.section(".text", SectionKind::CODE);
        let encoder = Encoder::new(subtarget).unwrap();
        let mut twins = Twins { program, source, encoder, names: Vec::new(), section, rng };

        let used: Vec<_> = (0..SECTIONS.len()).filter(|&it| it == 0 || twins.rng.bool()).collect();
        for number in 0..twins.rng.usize(1..40) {
            let section = (number == 0 || twins.rng.u8(..8) > 0).then(|| twins.pick(&used));
            twins.declare(number, section);
        }
        for &index in &used {
            twins.fill(index);
        }
        twins
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.rng.choice(choices).unwrap().clone()
    }

    fn add(&mut self, item: Item, line: &str) {
        self.program.push(self.section, item, 0);
        writeln!(self.source, "{line}").unwrap();
    }

    fn declare(&mut self, number: usize, section: Option<usize>) {
        use {Binding::*, Visibility::*};

        let (text, label) = (format!("name{number}"), self.program.label());
        let (binding, visibility) = match section {
            None => (self.pick(&[Global, Weak]), Default),
            Some(_) if number == 0 || self.rng.bool() => (Local, Default),
            Some(_) => (self.pick(&[Global, Weak]), self.pick(&[Default, Hidden, Protected])),
        };
        let lines = [(binding == Global, "globl"), (binding == Weak, "weak")].into_iter();
        let lines =
            lines.chain([(visibility == Hidden, "hidden"), (visibility == Protected, "protected")]);
        for (_, directive) in lines.filter(|line| line.0) {
            writeln!(self.source, ".{directive} {text}").unwrap();
        }
        let size = self.rng.u64(..4) * u64::from(section.is_some());
        writeln!(self.source, ".type {text},@object\n.size {text}, {size}").unwrap();
        self.program.symbol(Symbol {
            name: text.clone(),
            definition: section.map_or(Definition::Undefined(label), |_| Definition::At(label, 0)),
            binding,
            visibility,
            kind: SymbolKind::Object,
            size: SymbolSize::Bytes(size),
        });
        self.names.push(Name { text, label, binding, visibility, section });
    }

    fn fill(&mut self, index: usize) {
        let (name, flags, kind) = SECTIONS[index];
        if index > 0 {
            self.section = self.program.section(name, kind);
        }
        writeln!(self.source, ".section {name},{flags}").unwrap();
        self.align(2);
        let own: Vec<_> =
            self.names.iter().filter(|it| it.section == Some(index)).cloned().collect();
        for name in own.iter().map(Some).chain([None]) {
            for _ in 0..self.rng.u8(1..12) {
                match kind {
                    SectionKind::CODE => self.code(),
                    SectionKind::ZEROED => {
                        self.add(Item::Fill { count: 5, size: 1, pattern: 0 }, ".zero 5")
                    }
                    _ => self.data(kind.flags.contains(SectionFlags::WRITE)),
                }
            }
            if let Some(name) = name {
                self.add(Item::Label(name.label), &format!("{}:", name.text));
            }
        }
    }

    fn align(&mut self, power: u32) {
        self.add(Item::align(1 << power), &format!(".p2align {power}"));
    }

    /// A value that leads to a name for which `fits` holds, and its text.
    fn value(
        &mut self,
        kind: ValueKind,
        suffix: &str,
        fits: impl Fn(&Name) -> bool,
    ) -> Option<(Value, String)> {
        let names: Vec<_> = self.names.iter().filter(|it| fits(it)).collect();
        let (name, addend) = (self.rng.choice(names)?, self.rng.i64(-4..13));
        let value = Value { label: name.label, base: None, addend, kind };
        Some((value, format!("{}{suffix}{addend:+}", name.text)))
    }

    fn code(&mut self) {
        use ValueKind::*;

        let literal = match self.rng.u8(..8) {
            0 => self.value(Rel32Lo, "@rel32@lo", Name::is_near),
            1 => self.value(Rel32Hi, "@rel32@hi", Name::is_near),
            2 => self.value(GotPcRel32Lo, "@gotpcrel32@lo", |it| it.binding != Binding::Local),
            3 => self.value(GotPcRel32Hi, "@gotpcrel32@hi", |it| it.binding != Binding::Local),
            4 => {
                let power = self.rng.u32(2..9);
                return self.align(power);
            }
            _ => return self.branches(),
        };
        if let Some((value, text)) = literal {
            let instruction = self.encoder.parse("s_mov_b32 s0, 0x12345").unwrap();
            self.add(Item::literal(instruction, value), &format!("s_mov_b32 s0, {text}"));
        }
    }

    /// Branches over about 0x3f words, which gfx10.1 pads, and which move each other when it does.
    fn branches(&mut self) {
        let labels: Vec<_> = (0..self.rng.u8(1..4)).map(|_| self.program.label()).collect();
        let (branch, stem) = (self.encoder.parse("s_cbranch_scc0 0").unwrap(), self.source.len());
        for (index, &label) in labels.iter().enumerate().rev() {
            self.add(Item::Branch(branch, label), &format!("s_cbranch_scc0 .L{stem}_{index}"));
        }
        let count = self.rng.u64(59..65);
        self.add(
            Item::Fill { count, size: 4, pattern: 0xbf80_0001 },
            &format!(".fill {count}, 4, 0xbf800001"),
        );
        for (index, &label) in labels.iter().enumerate() {
            self.add(Item::Label(label), &format!(".L{stem}_{index}:"));
        }
        self.add(Item::Branch(branch, labels[0]), &format!("s_cbranch_scc0 .L{stem}_0"));
    }

    fn data(&mut self, is_writable: bool) {
        match self.rng.u8(..5) {
            0 | 1 if is_writable => {
                let (value, text) = self.value(ValueKind::Plain, "", |_| true).unwrap();
                self.add(Item::Value { size: 8, value }, &format!(".quad {text}"));
            }
            2 => {
                let (here, name) = (self.program.label(), format!(".L{}", self.source.len()));
                self.add(Item::Label(here), &format!("{name}:"));
                self.add(Item::Fill { count: 3, size: 2, pattern: 0x1234 }, ".fill 3, 2, 0x1234");
                // `llvm-mc` leaves the distance to a weak symbol to the linker.
                let fits = |it: &Name| it.is_near() && it.binding != Binding::Weak;
                let (value, text) = self.value(ValueKind::Plain, "", fits).unwrap();
                let (size, directive) = self.pick(&[(4, ".long"), (8, ".quad")]);
                let value = Value { base: Some(here), ..value };
                self.add(Item::Value { size, value }, &format!("{directive} {text}-{name}"));
            }
            3 => {
                let power = self.rng.u32(..15);
                self.align(power);
            }
            _ => {
                self.program.push_bytes(self.section, b"abc", 0);
                self.source.push_str(".ascii \"abc\"\n");
            }
        }
    }

    /// Adds a kernel in sections of its own, with metadata.
    fn with_kernel(mut self) -> Twins {
        let subtarget = *self.program.subtarget();
        let (entry, header) = (self.program.label(), self.program.label());
        self.section = self.program.section(".text.k", SectionKind::CODE);
        self.source += ".section .text.k,\"ax\"\n.globl k\n.protected k\n.type k,@function\n";
        self.align(8);
        self.add(Item::Label(entry), "k:");
        self.add(self.encoder.parse("s_endpgm").unwrap().into(), "s_endpgm\n.size k, 4");
        self.section = self.program.section(".rodata.k", SectionKind::READ_ONLY);
        self.source += ".section .rodata.k,\"a\"\n";
        self.align(6);
        self.add(Item::Label(header), ".amdhsa_kernel k");
        let descriptor =
            KernelDescriptor::builder(&subtarget).vgprs(8, 0).numbered_sgprs(9).build().unwrap();
        if descriptor.accum_offset(&subtarget).is_some() {
            self.source += ".amdhsa_accum_offset 8\n";
        }
        let block = ".amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 9\n.end_amdhsa_kernel";
        self.add(Item::descriptor(descriptor, entry), block);
        for (name, label, kind, size) in
            [("k", entry, SymbolKind::Function, 4), ("k.kd", header, SymbolKind::Object, 64)]
        {
            self.program.symbol(Symbol {
                name: name.into(),
                definition: Definition::At(label, 0),
                binding: Binding::Global,
                visibility: Visibility::Protected,
                kind,
                size: SymbolSize::Bytes(size),
            });
        }
        self.program.add_metadata_yaml(METADATA).unwrap();
        write!(self.source, ".amdgpu_metadata\n{METADATA}.end_amdgpu_metadata\n").unwrap();
        self
    }
}

/// With a scalar of each sort that `llvm-mc` types in its own way.
const METADATA: &str = r#"---
amdhsa.version: [1, "2"]
amdhsa.kernels:
  - {.symbol: k.kd, .name: k, .sgpr_count: 0x10, .vgpr_count: 010, .wavefront_size: 64,
     .kernarg_segment_size: 70000, .kernarg_segment_align: 8, .group_segment_fixed_size: 300,
     .private_segment_fixed_size: 0, .max_flat_workgroup_size: 256, .uses_dynamic_stack: false,
     .args: [{.name: n, .size: 8, .offset: 0, .value_kind: hidden_none, .is_const: true}]}
scalars: [y, Off, TRUE, true, "12", 0b11, 0o7, 08, -3, -300, +3, -0, 1.5, 1e3, 0.0, .5, 1e300, inf,
  .inf, "", ~, null, !str 12, !!str 12, !int 3, !nil "", 1_0, 18446744073709551615, 'a''b', "\n"]
nothing:
keys: {b: 1, 3: a, -1: b, true: c, 1.5: d, a: {}}
block: |
  a long text that takes more than thirty-one bytes
...
"#;

fn llvm_mc(processor: &str, source: &str) -> Vec<u8> {
    let flags = ["-triple=amdgcn-amd-amdhsa", &format!("-mcpu={processor}"), "-filetype=obj"];
    let output = run(tool("llvm-mc").args(flags), source.as_bytes());
    assert!(output.status.success(), "{}\n{source}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn check(processor: &str, seed: u64) {
    let twins = Twins::new(&crate::subtarget(processor), seed);
    let Twins { program, source, .. } = if seed % 4 == 3 { twins } else { twins.with_kernel() };
    let [linked, relocatable] =
        [Linking::Linked, Linking::Relocatable].map(|it| program.write(it).unwrap().into_bytes());
    let theirs = llvm_mc(processor, &source);

    let mut found = differences(&relocatable, &theirs);
    found.extend(differences(&linked, &lld(&theirs).unwrap()));
    found.extend(differences(&linked, &lld(&relocatable).unwrap()));
    // LLVM 24 has taken gfx125x's xnack setting away, and the header follows it.
    found.retain(|it| !(processor.starts_with("gfx125") && it.starts_with("the header")));
    assert!(found.is_empty(), "{processor}, seed {seed}: {found:#?}");
    assert_eq!(
        [readelf_warnings(&linked), readelf_warnings(&relocatable)],
        ["", ""],
        "seed {seed}"
    );
}

#[test]
#[ignore = "needs LLVM"]
fn answers_equal_live_llvm() {
    ["gfx700", "gfx90a", "gfx1010", "gfx1201"]
        .iter()
        .zip(0..)
        .for_each(|(it, seed)| check(it, seed));
}

#[test]
#[ignore = "needs LLVM"]
fn files_are_those_of_llvm_mc_and_lld_on_every_processor() {
    let processors = amdgcn_processors();
    (0..4 * processors.len()).into_par_iter().for_each(|it| check(&processors[it / 4], it as u64));
}

#[test]
fn both_hash_tables_find_every_symbol_and_the_same_program_gives_the_same_bytes() {
    for seed in 0..40 {
        let write = || {
            let twins = Twins::new(&crate::subtarget("gfx1010"), seed).with_kernel();
            twins.program.write(Linking::Linked).unwrap().into_bytes()
        };
        assert!(hash_tables_hold(&write()), "seed {seed}");
        assert_eq!(write(), write());
    }
}
