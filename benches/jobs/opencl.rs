//! OpenCL built-in names.

use std::fmt::{Display, Write};

use amdgpu_target::opencl::{Builtin, Function, IrType, Signedness, Type};

use crate::frame::{Job, Llvm, cycle, each};

/// Short symbols, on which LLVM spends least.
const SCALAR: &str =
    "_Z3sinf _Z3powff _Z4sqrtd _Z3fmafff _Z10native_expf _Z4pownfi _Z3absi _Z3logDh";

/// The argument is `scalar`; `header` for an even sample of `opencl-c.h`, less what LLVM cannot
/// parse; or `pointer` for those of the sample that take one, where LLVM reads least of the symbol.
fn symbols(argument: &str) -> Vec<String> {
    let header = include_str!("../../tests/recorded/opencl/clang.txt")
        .lines()
        .filter_map(|line| line.strip_prefix("overload ")?.split(' ').next())
        .filter(|symbol| !symbol.contains("atomic_") && !symbol.contains("prefetch"));
    match argument {
        "scalar" => cycle(SCALAR.split(' '), 1024),
        "pointer" => cycle(header.filter(|symbol| symbol.contains('P')), 1024),
        _ => cycle(header, 1024),
    }
}

/// The symbols that LLVM spells as clang does, so that both sides must give the same answers.
fn agreed(argument: &str) -> Vec<String> {
    let usual = |symbol: &String| {
        let builtin = parsed(symbol);
        builtin.sibling(builtin.function()) == Some(builtin)
            && !symbol.contains("ocl_")
            && symbol.contains('P') == symbol.contains("PU3AS")
    };
    cycle(symbols(argument).into_iter().filter(usual), 1024)
}

fn parsed(symbol: &str) -> Builtin {
    Builtin::parse(symbol).expect("a built-in")
}

fn builtins(lines: &[String]) -> Vec<Builtin> {
    lines.iter().map(|line| parsed(line)).collect()
}

fn printed(answers: impl IntoIterator<Item: Display>) -> Vec<String> {
    answers.into_iter().map(|answer| answer.to_string()).collect()
}

/// Counts printing something of each built-in into a string that has room.
fn print_each<T: Display>(lines: &[String], part: impl Fn(&Builtin) -> T) -> Vec<String> {
    let (builtins, mut text) = (builtins(lines), String::with_capacity(256));
    each(&builtins, |builtin| {
        text.clear();
        write!(text, "{}", part(builtin)).map(|()| text.len())
    });
    printed(builtins.iter().map(part))
}

const fn parse(argument: &'static str, limit: f64, least_ratio: f64) -> Job {
    Job {
        name: "parse",
        argument,
        title: "Parse a built-in's symbol",
        inputs: symbols,
        ours: |lines, _| {
            let builtins = each(lines, |line| Builtin::parse(line));
            printed(builtins.iter().map(|builtin| builtin.expect("a built-in").name()))
        },
        limit,
        llvm: Llvm::SameAnswers { least_ratio },
    }
}

const fn mangle(argument: &'static str, limit: f64) -> Job {
    Job {
        name: "mangle",
        argument,
        title: "Mangle a built-in",
        inputs: agreed,
        ours: |lines, _| {
            let (builtins, mut buffer) = (builtins(lines), [0; Builtin::MAX_MANGLED_LEN]);
            each(&builtins, |builtin| {
                builtin.mangle(std::hint::black_box(&mut buffer)).map(str::len)
            });
            printed(builtins)
        },
        limit,
        llvm: Llvm::SameAnswers { least_ratio: 3.0 },
    }
}

const NO_DEARER: Llvm = Llvm::SameAnswers { least_ratio: 1.0 };

pub const JOBS: &[Job] = &[
    parse("header", 218.0, 3.0),
    parse("pointer", 325.0, 2.0),
    parse("scalar", 150.0, 3.0),
    mangle("header", 305.0),
    mangle("scalar", 265.0),
    Job {
        name: "display",
        argument: "header",
        title: "Mangle a built-in into a `fmt::Write`",
        inputs: agreed,
        ours: |lines, _| print_each(lines, |builtin| *builtin),
        limit: 395.0,
        llvm: Llvm::SameAnswers { least_ratio: 3.0 },
    },
    Job {
        name: "name",
        argument: "header",
        title: "Print a built-in's name",
        inputs: symbols,
        ours: |lines, _| print_each(lines, Builtin::name),
        limit: 160.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "leads",
        argument: "header",
        title: "A built-in's leads and parameter count",
        inputs: agreed,
        ours: |lines, _| {
            let answers =
                each(&builtins(lines), |builtin| (builtin.leads(), builtin.params().len()));
            let lanes = |lead: Option<Type>| lead.map_or(1, Type::lanes);
            printed(
                answers
                    .iter()
                    .map(|([a, b], count)| format!("{} {} {count}", lanes(*a), lanes(*b))),
            )
        },
        limit: 28.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "sibling",
        argument: "scalar",
        title: "A sibling built-in",
        inputs: symbols,
        ours: |lines, _| {
            let function = std::hint::black_box(Function::POWR);
            let siblings = each(&builtins(lines), |builtin| builtin.sibling(function));
            printed(siblings.into_iter().flatten())
        },
        limit: 100.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "compatible",
        argument: "header",
        title: "Whether a call fits a built-in",
        inputs: agreed,
        ours: |lines, _| {
            let call = |builtin: Builtin| -> (Builtin, Vec<IrType>) {
                (builtin, builtin.params().iter().map(|param| param.to_ir()).collect())
            };
            let calls: Vec<_> = builtins(lines).into_iter().map(call).collect();
            printed(each(&calls, |(builtin, arguments)| u8::from(builtin.accepts(arguments))))
        },
        limit: 165.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "lead_from_ir",
        argument: "header",
        title: "An IR type as a lead",
        inputs: |argument| cycle(agreed(argument).iter().filter(|line| !line.contains('P')), 1024),
        ours: |lines, _| {
            let types: Vec<IrType> =
                lines.iter().map(|line| parsed(line).params()[0].to_ir()).collect();
            let sign = std::hint::black_box(Signedness::Signed);
            printed(
                each(&types, |ir| Type::from_ir(*ir, sign)).into_iter().flatten().map(Type::lanes),
            )
        },
        limit: 31.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "function_type",
        argument: "header",
        title: "A built-in's result and parameters in IR",
        inputs: agreed,
        ours: |lines, _| {
            let types = each(&builtins(lines), |builtin| {
                let mut params = [IrType::Void; 6];
                params.iter_mut().zip(builtin.params()).for_each(|(ir, param)| *ir = param.to_ir());
                (builtin.return_type().to_ir(), params)
            });
            printed(types.iter().map(|(_, params)| params[0]))
        },
        limit: 245.0,
        llvm: NO_DEARER,
    },
    Job {
        name: "declaration",
        argument: "header",
        title: "Declare a built-in in IR (as text; LLVM prints nothing)",
        inputs: agreed,
        ours: |lines, _| print_each(lines, Builtin::ir_declaration),
        limit: 2300.0,
        llvm: Llvm::OtherAnswers { least_ratio: 1.0 },
    },
];
