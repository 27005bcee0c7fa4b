//! Registers and instruction tables. An input is an opcode's name or a register's text.

use std::fmt::Display;
use std::hint::black_box;

use amdgpu_target::RegisterFile;
use amdgpu_target::isa::{
    AddressWidth, Category, EncodingFamily, ImageDim, MatrixFormat, Opcode, OperandName, Register,
    RegisterClass, Vopd, VopdFormat, VopdRegisters, VopdSide,
};
use amdgpu_target::{Gpu, Subtarget, TargetId};

use crate::frame::{Job, Llvm, cycle, each};

/// The limit for a question with one key.
const QUERY: f64 = 15.0;
/// The limit for a question with several.
const LOOKUP: f64 = 60.0;
/// The least that the loop adds: it loads an input, stores an answer, compares and branches. The
/// jobs that have no allowance for it meet their limits with the loop counted.
const LOOP: f64 = 4.0;
const ITEMS: usize = 1024;

/// A job that asks `$answer` of each of `$inputs`: of an opcode or register alone, or with `Keys`.
/// A question about a view starts from the opcode, so the count includes getting the view.
macro_rules! job {
    ($name:ident, $title:literal, $limit:expr, $llvm:expr, $inputs:expr,
        |$it:ident: $type:ty| $answer:expr) => {
        job!(@ $name, $title, $limit, $llvm, $inputs, |lines, _| {
            let inputs: Vec<$type> = lines.iter().map(|line| Input::read(line)).collect();
            printed(each(&inputs, |&$it| $answer))
        })
    };
    ($name:ident, $title:literal, $limit:expr, $llvm:expr, $inputs:expr,
        |$it:ident: $type:ty, $keys:ident| $answer:expr) => {
        job!(@ $name, $title, $limit, $llvm, $inputs, |lines, _| {
            // Each item has its own pointer to the keys, so that no work on them leaves the loop.
            let keys = keys().expect("valid keys");
            let inputs: Vec<($type, &Keys)> = lines.iter().map(|line| (Input::read(line), &keys)).collect();
            printed(each(black_box(&inputs), |&($it, $keys)| $answer))
        })
    };
    (@ $name:ident, $title:literal, $limit:expr, $llvm:expr, $inputs:expr, $ours:expr) => {
        Job {
            name: stringify!($name),
            argument: "",
            title: $title,
            inputs: |_| $inputs,
            ours: $ours,
            limit: $limit,
            llvm: $llvm,
        }
    };
}

trait Input {
    fn read(line: &str) -> Self;
}

impl Input for Opcode {
    fn read(line: &str) -> Opcode {
        Opcode::from_name(line).expect(line)
    }
}

impl Input for Register {
    fn read(line: &str) -> Register {
        Register::parse(line).expect(line)
    }
}

const fn same(least_ratio: f64) -> Llvm {
    Llvm::SameAnswers { least_ratio }
}

#[rustfmt::skip]
pub const JOBS: &[Job] = &[
    // A `&str` takes a second store and a second pointer to step.
    // A pseudo opcode may have none, and testing for that takes three instructions.
    job!(mnemonic, "Mnemonic", QUERY + LOOP + 3.0, Llvm::OtherAnswers { least_ratio: 1.1 }, opcodes(real), |op: Opcode| op.mnemonic()),
    job!(category, "Category", QUERY, Llvm::Absent, opcodes(real), |op: Opcode| op.category()),
    job!(size, "Length in bytes", QUERY, same(0.9), opcodes(sized), |op: Opcode| op.size()),
    job!(operand_count, "Number of operands", QUERY, same(0.9), opcodes(real), |op: Opcode| op.operand_count()),
    job!(pseudo, "Real opcode to pseudo", QUERY, Llvm::Absent, opcodes(real), |op: Opcode| op.pseudo()),
    job!(true16, "Is it True16", QUERY + LOOP, same(10.0), opcodes(vop3_pseudo),
        |op: Opcode| op.vector_alu().is_some_and(|it| it.is_true16()) as u8),
    job!(buffer_elements, "A buffer access's elements", QUERY, same(1.0), opcodes(untyped_buffer),
        |op: Opcode| op.buffer().map_or(0, |it| it.elements())),
    job!(buffer_base, "A buffer access's base opcode", QUERY + LOOP, same(0.9), opcodes(untyped_buffer),
        |op: Opcode| op.buffer()?.base()),
    job!(image_data, "An image access's data size", QUERY, same(1.0), opcodes(image),
        |op: Opcode| op.image().map_or(0, |it| it.data_dwords())),
    job!(image_sampler, "Does an image access sample", QUERY, same(1.4), opcodes(image),
        |op: Opcode| op.image().is_some_and(|it| it.operation().has_sampler()) as u8),
    job!(matrix_xdl, "Is an MFMA on the XDL unit", QUERY + LOOP, same(7.0), opcodes(mfma_pseudo),
        |op: Opcode| op.matrix().is_some_and(|it| it.is_xdl()) as u8),
    job!(vopd_component, "A fused pair's component", QUERY, same(14.0), opcodes(|op| op.vopd().is_some()),
        |op: Opcode| Some(op.vopd()?.component(VopdSide::Y))),

    job!(real_in_family, "Pseudo and family to real opcode", LOOKUP, same(6.0), opcodes(vop3_pseudo),
        |op: Opcode, keys| op.real_in(keys.family)),
    job!(real, "Pseudo and subtarget to real opcode", LOOKUP, same(8.0), opcodes(vop3_pseudo),
        |op: Opcode, keys| op.real(&keys.gfx1250)),
    job!(operand_named, "Operand by name", QUERY + LOOP, same(0.98), opcodes(vop3_pseudo),
        |op: Opcode, keys| Position(op.operand_named(keys.name).map_or(u8::MAX, |it| it.position()))),
    job!(operand_bits, "An operand's width", LOOKUP, same(1.2), opcodes(vop3_pseudo),
        |op: Opcode, keys| op.operand(keys.two - 2)?.bit_width(&keys.gfx1250)),
    job!(buffer_with_elements, "Buffer opcode by elements", LOOKUP, same(4.0), opcodes(untyped_buffer),
        |op: Opcode, keys| op.buffer()?.with_elements(keys.two)),
    job!(image_with_data, "Image opcode by operation and sizes", LOOKUP, same(3.0), opcodes(image),
        |op: Opcode, keys| op.image()?.with_data_dwords(keys.two)),
    job!(image_address, "An image address's size", LOOKUP, same(1.1), opcodes(image),
        |op: Opcode, keys| Some(op.image()?.operation().address_dwords(keys.dim, keys.width, &keys.gfx1250))),
    job!(matrix_with_formats, "MFMA opcode by input formats", LOOKUP, same(4.0), opcodes(widest_mfma),
        |op: Opcode, keys| op.matrix()?.with_formats(keys.format, keys.format)),
    job!(vopd_fuse, "Fuse two instructions", LOOKUP + LOOP, same(5.0), opcodes(fusing),
        |op: Opcode, keys| Some(Vopd::fuse(op, keys.add, keys.vopd, &keys.gfx1250)?.opcode())),
    job!(vopd_banks, "Check a pair's register banks", 290.0, same(4.0), opcodes(|op| op.vopd().is_some()),
        |op: Opcode, keys| op.vopd()?.check_banks(&keys.sides[0], &keys.sides[1]).err().map(|it| it.slot() as u8)),

    job!(register_is_scalar, "Is a register scalar", QUERY, same(5.0),
        registers(), |register: Register| register.is_scalar() as u8),
    job!(register_class, "A VGPR's class", QUERY, same(7.0), registers(), |register: Register| register.vgpr_class()),
    job!(register_encoding, "A register's code", LOOKUP, same(1.3),
        registers(), |register: Register, keys| register.bits(&keys.gfx1250)),
    job!(register_in_class, "Is a register in a class", LOOKUP, same(0.35),
        registers(), |register: Register, keys| keys.class.contains(register) as u8),
    Job {
        name: "register_parse",
        argument: "",
        title: "Parse a register",
        inputs: |_| registers(),
        ours: |lines, _| printed(each(lines, |text| Register::parse(text).ok())),
        limit: 480.0,
        llvm: Llvm::Absent,
    },
    Job {
        name: "opcode_from_name",
        argument: "",
        title: "Name to opcode",
        inputs: |_| opcodes(|_| true),
        ours: |lines, _| printed(each(lines, |name| Opcode::from_name(name))),
        limit: 650.0,
        llvm: Llvm::Absent,
    },
];

/// A lookup's other keys, the same as the peer's.
struct Keys {
    gfx1250: Subtarget,
    family: EncodingFamily,
    name: OperandName,
    two: u8,
    dim: ImageDim,
    width: AddressWidth,
    format: MatrixFormat,
    add: Opcode,
    vopd: VopdFormat,
    sides: [VopdRegisters; 2],
    class: RegisterClass,
}

fn keys() -> Option<Keys> {
    let side = |first: u16| {
        let sources = [2, 4, 6].map(|step| Register::vgpr(first + step + 8 * first));
        Some(VopdRegisters { dst: Register::vgpr(first)?, sources })
    };
    Some(Keys {
        gfx1250: Subtarget::new(TargetId::new(Gpu::GFX1250))?,
        family: EncodingFamily::Gfx11,
        name: OperandName::CLAMP,
        two: 2,
        dim: ImageDim::D3,
        width: AddressWidth::Bits16,
        format: MatrixFormat::Fp6,
        add: Opcode::from_name("V_ADD_F32_e32")?,
        vopd: VopdFormat::Vopd,
        sides: [side(0)?, side(1)?],
        class: RegisterClass::from_name("VS_32")?,
    })
}

/// An answer as the peer prints it.
trait Answer {
    fn line(self) -> String;
}

impl<T: Display> Answer for Option<T> {
    fn line(self) -> String {
        self.map_or("-".to_owned(), |it| it.to_string())
    }
}

impl Answer for u8 {
    fn line(self) -> String {
        self.to_string()
    }
}

/// A position, or 255 for none. LLVM's side also stores one number, with -1 for none.
struct Position(u8);

impl Answer for Position {
    fn line(self) -> String {
        Some(self.0).filter(|&position| position != u8::MAX).line()
    }
}

impl Answer for Category {
    fn line(self) -> String {
        self.to_string()
    }
}

fn printed(answers: Vec<impl Answer>) -> Vec<String> {
    answers.into_iter().map(Answer::line).collect()
}

fn opcodes(domain: fn(Opcode) -> bool) -> Vec<String> {
    let all: Vec<Opcode> = Opcode::all().filter(|&op| domain(op)).collect();
    cycle(all.iter().step_by(all.len().div_ceil(ITEMS)), ITEMS)
}

fn registers() -> Vec<String> {
    let runs = (0..25).flat_map(|step| {
        let files = [RegisterFile::Sgpr, RegisterFile::Vgpr];
        files.map(|file| [1, 1, 2, 4].map(|dwords| Register::new(file, 4 * step, dwords)))
    });
    cycle(runs.flatten().flatten().chain([Register::VCC, Register::EXEC_LO, Register::M0]), ITEMS)
}

fn real(op: Opcode) -> bool {
    !op.is_pseudo()
}

/// LLVM's description of an NSA opcode has the wrong length.
fn sized(op: Opcode) -> bool {
    real(op) && !op.name().to_string().contains("_nsa_")
}

fn image(op: Opcode) -> bool {
    op.image().is_some()
}

fn vop3_pseudo(op: Opcode) -> bool {
    op.is_pseudo()
        && op.to_string().ends_with("_e64")
        && op.operand_named(OperandName::VDST).is_some()
}

fn untyped_buffer(op: Opcode) -> bool {
    op.is_pseudo() && op.buffer().is_some_and(|it| !it.is_typed())
}

fn mfma_pseudo(op: Opcode) -> bool {
    op.is_pseudo() && op.to_string().starts_with("V_MFMA")
}

fn widest_mfma(op: Opcode) -> bool {
    real(op) && op.to_string().starts_with("V_MFMA") && op.to_string().contains("_f8_f8")
}

fn fusing(op: Opcode) -> bool {
    op.is_pseudo() && op.extension().is_none() && op.vopd_component(VopdFormat::Vopd).is_some()
}
