//! Operands as text and as values, constants and offsets, all for gfx1100.

use std::hint::black_box;

use amdgpu_target::operand::*;
use amdgpu_target::{Gpu, Subtarget, TargetId};

use crate::frame::{Job, Llvm, cycle, each};

const ITEMS: usize = 1024;
const NO_DEARER: Llvm = Llvm::SameAnswers { least_ratio: 1.0 };

static GFX1100: Subtarget = Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap();

/// Hidden from the optimiser at every item, so that no work on it leaves the loop.
#[inline(always)]
fn gpu() -> &'static Subtarget {
    black_box(&GFX1100)
}

fn instructions(operand: &str) -> Vec<String> {
    let lines: &[&str] = match operand {
        "waitcnt" => &[
            "s_waitcnt vmcnt(0)",
            "s_waitcnt lgkmcnt(0)",
            "s_waitcnt vmcnt(12) lgkmcnt(3)",
            "s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)",
        ],
        "counter" => &["s_waitcnt_vscnt null, 0x0", "s_waitcnt_vscnt null, 0x1f"],
        "depctr" => &[
            "s_waitcnt_depctr depctr_va_vdst(0)",
            "s_waitcnt_depctr depctr_sa_sdst(0) depctr_vm_vsrc(0)",
            "s_waitcnt_depctr 0xfffe",
        ],
        "delay" => &[
            "s_delay_alu instid0(VALU_DEP_1)",
            "s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_2)",
        ],
        "sendmsg" => &[
            "s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)",
            "s_sendmsg_rtn_b64 s[2:3], sendmsg(MSG_RTN_GET_REALTIME)",
        ],
        _ => &[
            "s_getreg_b32 s4, hwreg(HW_REG_SHADER_CYCLES, 0, 20)",
            "s_setreg_b32 hwreg(HW_REG_MODE), s12",
            "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3",
        ],
    };
    cycle(lines, ITEMS)
}

const fn parse(argument: &'static str, limit: f64) -> Job {
    Job {
        name: "parse",
        argument,
        title: "Parse an instruction",
        inputs: instructions,
        ours: |lines, _| {
            let parsed = each(lines, |line| {
                ControlInstruction::parse(line, gpu()).map(|it| (it, it.immediate()))
            });
            parsed.iter().map(|it| it.unwrap().0.to_string()).collect()
        },
        limit,
        llvm: NO_DEARER,
    }
}

const fn print(argument: &'static str, limit: f64) -> Job {
    Job {
        name: "print",
        argument,
        title: "Print an instruction",
        inputs: instructions,
        ours: |lines, _| {
            let parse = |line: &String| ControlInstruction::parse(line, gpu()).unwrap();
            let texts = each(&lines.iter().map(parse).collect::<Vec<_>>(), |instruction| {
                let text = instruction.display();
                black_box(text.as_str());
                text
            });
            texts.iter().map(ToString::to_string).collect()
        },
        limit,
        llvm: NO_DEARER,
    }
}

/// An answer as the peer prints it.
trait Answer {
    fn line(self) -> String;
}

impl Answer for bool {
    fn line(self) -> String {
        u8::from(self).to_string()
    }
}

impl<T: ToString> Answer for Option<T> {
    fn line(self) -> String {
        self.map_or("-1".to_owned(), |value| value.to_string())
    }
}

/// A job whose answer is one expression of an input, which is prepared outside the count.
macro_rules! job {
    ($name:literal, $title:literal, $limit:literal, $inputs:expr, |$input:ident: $type:ty| $answer:expr) => {
        Job {
            name: $name,
            argument: "",
            title: $title,
            inputs: |_| cycle($inputs, ITEMS),
            ours: |lines, _| {
                let inputs: Vec<$type> = lines.iter().map(|line| line.parse().unwrap()).collect();
                each(&inputs, |$input| $answer).into_iter().map(Answer::line).collect()
            },
            limit: $limit,
            llvm: NO_DEARER,
        }
    };
}

fn names(name: fn(u8) -> Option<&'static str>) -> impl Iterator<Item = &'static str> {
    (0..=255).filter_map(name)
}

/// LLVM's functions take no subtarget, only a constant that says whether it has 1/2π. So here too
/// the processor is a constant.
fn inline(bits: impl Into<u64>, ty: ConstantType) -> Option<InlineConstant> {
    InlineConstant::new(bits.into(), ty, &GFX1100)
}

/// Small integers, float constants and values that need a literal.
const WORDS: [u32; 8] = [0, 7, !3, 0x3f80_0000, 0xc080_0000, 0x4040_0000, 0xff, 0x1234_5678];
const DOUBLES: [u64; 8] = [0, 7, !3, 0x3ff << 52, 0xc01 << 52, 0x4008 << 48, 0xff, 1 << 32];
const HALVES: [u16; 8] = [0, 7, !3, 0x3c00, 0xc400, 0x4200, 0xff, 0x1234];

#[rustfmt::skip]
pub const JOBS: &[Job] = &[
    parse("waitcnt", 950.0),
    parse("counter", 1040.0),
    parse("depctr", 1060.0),
    parse("delay", 1370.0),
    parse("sendmsg", 1240.0),
    parse("hwreg", 1190.0),
    print("waitcnt", 530.0),
    print("counter", 480.0),
    print("depctr", 540.0),
    print("delay", 550.0),
    print("sendmsg", 540.0),
    print("hwreg", 560.0),
    job!("depctr_field", "Read and write a dependency counter", 4.0, (0..=0xffff).step_by(67), |bits: u16| {
        let wait = Depctr::from_bits(*bits);
        wait.with_count(DepctrField::VaVdst, wait.count(DepctrField::VmVsrc)).map(Depctr::bits)
    }),
    job!("depctr_symbolic", "Check dependency counters", 27.0, (0..=0xffff).step_by(67),
        |bits: u16| Depctr::from_bits(*bits).is_symbolic(gpu())),
    job!("hwreg_from_name", "Name to hardware register", 115.0, names(|id| Hwreg::new(id)?.name(gpu())),
        |name: String| Hwreg::from_name(name, gpu()).map(Hwreg::id)),
    job!("hwreg_name", "Hardware register to name", 45.0, [1, 2, 5, 7, 20, 23, 29],
        |bits: u16| Hwreg::from_bits(*bits).name(gpu())),
    job!("message_from_name", "Name to message", 105.0, names(|id| Message::from_id(id, gpu()).map(Message::name)),
        |name: String| Message::from_name(name, gpu()).map(Message::id)),
    job!("message_encode", "Check and encode a message", 50.0, [1, 3, 9, 15, 131],
        |id: u8| Message::from_id(*id, gpu()).and_then(|it| it.to_sendmsg(0, 0)).map(Sendmsg::bits)),
    job!("export_from_name", "Name to export target", 90.0, names(|id| ExportTarget::from_bits(id)?.name()),
        |name: String| ExportTarget::from_name(name).map(ExportTarget::bits)),
    job!("export_supported", "Check an export target", 28.0, 0..64,
        |bits: u8| ExportTarget::from_bits(*bits).is_some_and(|it| it.is_supported(gpu()))),
    job!("data_format_from_name", "Name to data format", 99.0, names(|id| DataFormat::from_bits(id).map(DataFormat::name)),
        |name: String| DataFormat::from_name(name).map(DataFormat::bits)),
    job!("format_from_name", "Name to unified format", 120.0, names(|id| BufferFormat::from_bits(id)?.name(gpu())),
        |name: String| BufferFormat::from_name(name, gpu()).map(BufferFormat::bits)),
    job!("format_name", "Unified format to name", 22.0, 0..64,
        |bits: u8| BufferFormat::from_bits(*bits).and_then(|it| it.name(gpu()))),
    job!("format_from_pair", "Split format to unified", 24.0, 0..128, |bits: u8| {
        let pair = DataFormat::from_bits(bits % 16).zip(NumberFormat::from_bits(bits / 16));
        pair.and_then(|(data, number)| BufferFormat::new(data, number, gpu())).map(BufferFormat::bits)
    }),
    job!("format_components", "Buffer format to components", 30.0, 0..64,
        |bits: u8| BufferFormat::from_bits(*bits).and_then(|it| it.components(gpu())).map(|it| it.bit_width)),
    job!("format_from_components", "Components to buffer format", 62.0, [8, 16, 32], |width: u8| {
        let wanted = BufferComponents { bit_width: *width, count: 4, number: NumberFormat::Uint };
        BufferFormat::from_components(black_box(wanted), gpu()).map(BufferFormat::bits)
    }),
    job!("inline_32", "Inline constant, 32 bits", 20.0, WORDS, |bits: u32| inline(*bits, ConstantType::B32).is_some()),
    job!("inline_64", "Inline constant, 64 bits", 20.0, DOUBLES, |bits: u64| inline(*bits, ConstantType::F64).is_some()),
    job!("inline_f16", "Inline constant, half", 21.0, HALVES, |bits: u16| inline(*bits, ConstantType::F16).is_some()),
    job!("inline_v2f16", "Inline constant, packed halves", 26.0, HALVES,
        |bits: u32| inline(*bits, ConstantType::F16x2).map(InlineConstant::bits)),
    job!("literal", "Check a 32-bit literal", 13.0, DOUBLES,
        |bits: u64| ConstantType::I64.literal(black_box(*bits)).is_some()),
    job!("smem_offset", "Encode a scalar memory offset", 24.0, [0, 16, 4096, 1 << 19, -8],
        |bytes: i64| gpu().smem_offsets().and_then(|it| it.encode(*bytes, SmemBase::Address))),
    job!("flat_offset_bit_width", "Width of a flat offset", 16.0, [0], |_item: u8| gpu().flat_offset_bit_width()),
    // LLVM does this inside a pass, and has no function for it.
    Job {
        llvm: Llvm::Absent,
        ..job!("portable_wait", "Portable wait to machine code", 100.0, 0..64, |loads: u32| {
            let wait = PortableWait::NONE.with_count(InFlight::Loads, *loads).with_count(InFlight::Lds, 0);
            wait.instructions(gpu()).ok().map(|all| all.fold(0, |sum, it| sum ^ it.encode().as_bytes()[1]))
        })
    },
];
