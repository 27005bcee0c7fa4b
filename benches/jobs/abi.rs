//! The ABI, kernel descriptors and the target machine.
//!
//! Where LLVM takes IR, its side builds that outside the count, and ours gets the plain fact.

use amdgpu_target::abi::*;
use amdgpu_target::{Subtarget, TargetId, Triple};

use crate::frame::{Job, Llvm, cycle, each};

const ITEMS: usize = 1024;
const NO_DEARER: Llvm = Llvm::SameAnswers { least_ratio: 1.0 };

fn numbers<const N: usize>(lines: &[String]) -> Vec<[u32; N]> {
    let row = |line: &String| line.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<_>>();
    lines.iter().map(|line| row(line).try_into().unwrap()).collect()
}

fn shown<T: ToString>(answers: impl IntoIterator<Item = T>) -> Vec<String> {
    answers.into_iter().map(|answer| answer.to_string()).collect()
}

fn flags(answers: Vec<bool>) -> Vec<String> {
    shown(answers.into_iter().map(u8::from))
}

fn spaces(lines: &[String]) -> Vec<AddressSpace> {
    numbers(lines).iter().map(|[number]| AddressSpace::new(*number)).collect()
}

fn subtarget(name: &str) -> Subtarget {
    Subtarget::new(TargetId::parse(name).unwrap()).unwrap()
}

pub const JOBS: &[Job] = &[
    Job {
        name: "module_version",
        argument: "",
        title: "Code object version from a module flag",
        inputs: |_| cycle([400, 500, 600], ITEMS),
        ours: |lines, _| {
            let versions =
                each(&numbers(lines), |[flag]| CodeObjectVersion::from_module_flag(*flag));
            shown(versions.iter().map(|version| version.unwrap().number().unwrap()))
        },
        limit: 8.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "implicit_offset",
        argument: "",
        title: "Offset of an implicit argument",
        inputs: |_| cycle(4..=6, ITEMS),
        ours: |lines, _| {
            let version =
                |[number]: [u32; 1]| CodeObjectVersion::from_number(number as u8).unwrap();
            let versions: Vec<_> = numbers(lines).into_iter().map(version).collect();
            let offsets =
                each(&versions, |version| ImplicitArgument::HostcallBuffer.offset(*version));
            shown(offsets.into_iter().flatten())
        },
        limit: 12.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "read_only_segment",
        argument: "",
        title: "Segment of a variable",
        inputs: |_| cycle(0..10, ITEMS),
        ours: |lines, _| flags(each(&spaces(lines), |space| space.is_read_only_segment())),
        limit: 3.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "constraint",
        argument: "",
        title: "Parse a register constraint",
        inputs: |_| cycle(["{v0}", "{s101}", "{v[8:11]}", "{a[128:159]}", "{vcc}", "v"], ITEMS),
        ours: |lines, _| {
            let constraints = each(lines, |line| RegisterConstraint::parse(line).ok());
            let range = |it: RegisterConstraint| format!("{} {}", it.first(), it.count());
            shown(constraints.iter().map(|it| it.map_or("0 0".to_owned(), range)))
        },
        limit: 125.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "integer_pair",
        argument: "",
        title: "Parse an integer pair attribute",
        inputs: |_| cycle(["1,256", "64,1024", "4, 8", "0x40,0x100"], ITEMS),
        ours: |lines, _| {
            let pairs = each(lines, |line| parse_integer_pair(line).ok());
            shown(pairs.iter().flatten().map(|(first, second)| format!("{first} {second}")))
        },
        limit: 235.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "integer_vector",
        argument: "",
        title: "Parse an integer vector attribute",
        inputs: |_| cycle(["1,1,1", "1024,64,2", "4294967295,8,8"], ITEMS),
        ours: |lines, _| {
            let vectors = each(lines, |line| parse_integers(line).ok());
            shown(vectors.iter().flatten().map(|[x, y, z]| format!("{x} {y} {z}")))
        },
        limit: 300.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "shader_attribute",
        argument: "amdgpu-color-export",
        title: "Read a shader attribute",
        inputs: |_| cycle([0, 1], ITEMS),
        ours: |lines, name| {
            let pixel = ShaderAttributes::new(CallingConvention::PixelShader);
            flags(each(lines, |line| {
                pixel.with_attribute(name, line).is_ok_and(|it| it.has_color_export())
            }))
        },
        limit: 135.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "ranges",
        argument: "",
        title: "Look for a value in range metadata",
        inputs: |_| cycle((0..10).map(|value| format!("{value} 1 3 5 6")), ITEMS),
        ours: |lines, _| {
            let wide = numbers::<5>(lines).into_iter().map(|row| row.map(u64::from));
            let inputs: Vec<_> =
                wide.map(|[value, a, b, c, d]| (vec![(a, b), (c, d)], value)).collect();
            flags(each(&inputs, |(ranges, value)| ranges_contain(ranges, *value)))
        },
        limit: 37.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "argument_in_sgprs",
        argument: "",
        title: "Whether an argument travels in SGPRs",
        inputs: |_| {
            cycle(
                CallingConvention::all().flat_map(|it| [format!("{it} "), format!("{it} inreg")]),
                ITEMS,
            )
        },
        ours: |lines, _| {
            let argument = |line: &String| {
                let (name, mark) = line.split_once(' ').unwrap();
                let passing =
                    if mark.is_empty() { ArgumentPassing::Plain } else { ArgumentPassing::InReg };
                (CallingConvention::from_name(name).unwrap(), passing)
            };
            let arguments: Vec<_> = lines.iter().map(argument).collect();
            flags(each(&arguments, |(convention, passing)| convention.passes_in_sgprs(*passing)))
        },
        limit: 14.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "divergent_intrinsic",
        argument: "",
        title: "Intrinsic name to divergence",
        inputs: |_| {
            let names = [
                "llvm.amdgcn.workitem.id.x",
                "llvm.amdgcn.workgroup.id.x",
                "llvm.amdgcn.readfirstlane.i32",
                "llvm.amdgcn.raw.ptr.buffer.load.v4f32",
                "llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16",
                "llvm.fmuladd.f32",
            ];
            cycle(names, ITEMS)
        },
        ours: |lines, _| {
            flags(each(lines, |line| Uniformity::for_intrinsic(line) == Uniformity::Divergent))
        },
        limit: 370.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "default_kernel_code",
        argument: "",
        title: "Default `amd_kernel_code_t`",
        inputs: |_| cycle(["gfx803", "gfx90a", "gfx1030"], ITEMS),
        ours: |lines, _| {
            let subtargets: Vec<_> = lines.iter().map(|line| subtarget(line)).collect();
            let headers = each(&subtargets, KernelCode::new);
            shown(
                headers.iter().map(|header| header.field(KernelCodeField::AmdMachineVersionMajor)),
            )
        },
        limit: 145.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "build_descriptor",
        argument: "gfx942",
        title: "Build a kernel descriptor",
        inputs: |_| {
            (0..ITEMS)
                .map(|item| format!("{} {} {}", 1 + item % 256, item % 96, item * 16))
                .collect()
        },
        ours: |lines, gpu| {
            let subtarget = subtarget(gpu);
            let descriptors = each(&numbers(lines), |&[vgprs, sgprs, lds]| {
                KernelDescriptor::builder(&subtarget)
                    .vgprs(vgprs as u16, 0)
                    .numbered_sgprs(sgprs as u16)
                    .lds_bytes(lds)
                    .user_sgprs(UserSgprs::KERNARG_SEGMENT_PTR)
                    .build()
                    .ok()
            });
            shown(descriptors.iter().flatten().map(|it| {
                let registers =
                    [it.compute_pgm_rsrc1(), it.compute_pgm_rsrc2(), it.compute_pgm_rsrc3()];
                format!(
                    "{} {} {}",
                    it.lds_bytes(),
                    shown(registers).join(" "),
                    it.kernel_code_properties()
                )
            }))
        },
        limit: 780.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "data_layout",
        argument: "",
        title: "Triple to data layout",
        inputs: |_| cycle(["amdgcn-amd-amdhsa", "amdgcn-amd-amdpal", "r600--"], ITEMS),
        ours: |lines, _| {
            let triples: Vec<_> = lines.iter().map(|line| Triple::parse(line).unwrap()).collect();
            shown(each(&triples, |triple| TargetMachine::new(*triple).unwrap().data_layout()))
        },
        limit: 16.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "default_processor",
        argument: "",
        title: "Triple to target machine and its processor",
        inputs: |_| cycle(["amdgcn-amd-amdhsa", "amdgcn-amd-amdpal", "r600--"], 96),
        ours: |lines, _| {
            let triples: Vec<_> = lines.iter().map(|line| Triple::parse(line).unwrap()).collect();
            shown(each(&triples, |triple| TargetMachine::new(*triple).unwrap().gpu_name()))
        },
        limit: 20.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "pointer_bits",
        argument: "amdgcn-amd-amdhsa",
        title: "Size of a pointer",
        inputs: |_| cycle(0..10, ITEMS),
        ours: |lines, triple| {
            let machine = TargetMachine::new(Triple::parse(triple).unwrap()).unwrap();
            shown(each(&spaces(lines), |space| machine.pointer(*space).bit_width()))
        },
        limit: 15.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "null_value",
        argument: "",
        title: "Null pointer value",
        inputs: |_| cycle(0..10, ITEMS),
        ours: |lines, _| shown(each(&spaces(lines), |space| space.null_value())),
        limit: 9.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "noop_cast",
        argument: "",
        title: "Whether a cast is a no-op",
        inputs: |_| cycle((0..36).map(|pair| format!("{} {}", pair / 6, pair % 6)), ITEMS),
        ours: |lines, _| {
            flags(each(&numbers(lines), |&[from, to]| {
                AddressSpace::new(from).cast_is_noop(AddressSpace::new(to))
            }))
        },
        limit: 15.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "predicated_space",
        argument: "",
        title: "Address space that a predicate implies",
        inputs: |_| cycle(["shared", "private", "neither"], ITEMS),
        ours: |lines, _| {
            let tests = |line: &String| match line.as_str() {
                "shared" => vec![ApertureTest::IsShared],
                "private" => vec![ApertureTest::IsPrivate],
                _ => vec![ApertureTest::NotShared, ApertureTest::NotPrivate],
            };
            let predicates: Vec<_> = lines.iter().map(tests).collect();
            let spaces = each(&predicates, |tests| AddressSpace::implied_by(tests));
            shown(spaces.into_iter().flatten().map(AddressSpace::number))
        },
        limit: 45.0,
        llvm: NO_DEARER,
    },
];
