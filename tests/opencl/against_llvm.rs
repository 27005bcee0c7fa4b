//! Every function of `AMDGPULibFunc` with every number as its lead, declared in OpenCL or not.
//! `tools/oracle/cpp/opencl.cpp` describes the questions.

use amdgpu_target::abi::AddressSpace;
use amdgpu_target::opencl::{
    Access, Builtin, Element, Function, IrScalar, IrType, Prefix, Signedness, Type,
};
use llvm_oracle::{Rng, Topic, Words, ask};

use crate::header::LLVM_NAMES;
use crate::universe::{self, PREFIXES};

const TOPIC: Topic = Topic {
    name: "opencl/llvm",
    sample,
    sweep: || groups().concat(),
    llvm: |questions| ask("opencl", questions),
    expected,
    ours,
};
llvm_oracle::tiers!(TOPIC);

const ELEMENTS: &str = "char uchar short ushort int uint long ulong half float double";
const IMAGES: &str = "image1d image1d_array image1d_buffer image2d image2d_array image3d";
const IR_SCALARS: [IrScalar; 7] = {
    use IrScalar::*;
    [I8, I16, I32, I64, Half, Float, Double]
};

fn starts(name: &str, starts: &str) -> bool {
    starts.split(' ').any(|start| name.starts_with(start))
}

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|other| other == name)
}

fn has_pointer_lead(name: &str) -> bool {
    starts(name, "async_ atomic_ fract modf prefetch sincos vstore")
}

/// A `build` question for each lead that `name` can have. Prefixes, qualifiers and second leads are
/// drawn at random.
fn builds(name: &str, rng: &mut Rng) -> Vec<String> {
    let numbers: Vec<String> = ELEMENTS
        .split(' ')
        .flat_map(|element| [1, 2, 3, 4, 8, 16].map(|lanes| format!("{element}:{lanes}")))
        .collect();
    let pointer = |target: &str, space: u32, rng: &mut Rng| {
        // A copy's destination is never `const`.
        let choices = if name.starts_with("async_") { 3 } else { 5 };
        format!("{target}:{space}{}", ["", "", "V", "K", "KV"][rng.usize(..choices)])
    };
    let firsts: Vec<String> = if name.contains("image") {
        IMAGES.split(' ').map(|image| format!("{image}:1")).collect()
    } else if has_pointer_lead(name) {
        let pairs = numbers.iter().flat_map(|number| (0..10).map(move |space| (number, space)));
        pairs.map(|(number, space)| pointer(number, space, rng)).collect()
    } else if is_among(name, "frexp lgamma_r remquo select shuffle shuffle2") {
        numbers.iter().cycle().take(numbers.len() * 30).cloned().collect()
    } else {
        numbers.clone()
    };
    let build = |first: &String| {
        let other = if rng.bool() { first } else { rng.choice(&numbers).unwrap() };
        let second = match name {
            "frexp" | "lgamma_r" | "remquo" => pointer(other, rng.u32(..10), rng),
            "select" | "shuffle" | "shuffle2" => other.clone(),
            _ => "-".to_owned(),
        };
        format!("build {name} {} {first} {second}", rng.usize(..5).saturating_sub(2))
    };
    firsts.iter().map(build).collect()
}

/// Calls that fit a function of this type, and calls that nearly do.
fn calls(function_type: &str) -> Vec<String> {
    let list = function_type.split_once(" (").expect("a type").1.strip_suffix(')').unwrap();
    let params: Vec<&str> = list.split(", ").collect();
    let mut lists = vec![params.clone(), params[1..].to_vec(), [&params[..], &["i32"]].concat()];
    for (index, param) in params.iter().enumerate() {
        let lane = param.split_once(" x ").map_or("ptr", |(_, lane)| lane.trim_end_matches('>'));
        for other in [lane, "float", "ptr addrspace(1)"] {
            lists.push([&params[..index], &[other], &params[index + 1..]].concat());
        }
    }
    lists.iter().map(|params| format!("void ({})", params.join(", "))).collect()
}

/// The questions, in groups of one kind. Those about a symbol use the symbols that LLVM builds.
fn groups() -> Vec<Vec<String>> {
    let mut rng = Rng::with_seed(4);
    let builds: Vec<String> = LLVM_NAMES.iter().flat_map(|name| builds(name, &mut rng)).collect();
    let mut symbols = ask("opencl", &builds);
    // LLVM leaves out the reservation, so its symbols for these are not symbols of the function.
    symbols.retain(|symbol| !symbol.contains("commit"));
    // It reads any substitution as the parameter before, which in `vstore` is the offset.
    symbols.retain(|symbol| !(symbol.contains("vstore") && symbol.ends_with("S_")));
    // It reads an array or a buffer only as clang spells it, not as it does itself.
    for symbol in symbols.iter_mut().filter(|s| s.contains("darray") || s.contains("dbuffer")) {
        *symbol = respelled(function_in(&format!("parse {symbol}")), symbol);
    }
    let about = |kind: &str, symbols: &[String]| -> Vec<String> {
        symbols.iter().map(|symbol| format!("{kind} {symbol}")).collect()
    };

    // LLVM puts images in address space 0, so their IR is checked against clang's only.
    let typed: Vec<String> = symbols.iter().filter(|s| !s.contains("image")).cloned().collect();
    let mut compatible = [Vec::new(), Vec::new()];
    for (symbol, function_type) in typed.iter().zip(ask("opencl", &about("type", &typed))) {
        let may_splat = ["4fmin", "4fmax", "5ldexp"].iter().any(|name| symbol.contains(name));
        if may_splat || rng.u8(..8) == 0 {
            let calls = calls(&function_type).into_iter();
            compatible[usize::from(may_splat)]
                .extend(calls.map(|call| format!("compatible {symbol} {call}")));
        }
    }

    let mut others = Vec::new();
    for symbol in ["__read_pipe_2", "__read_pipe_4", "__write_pipe_2", "__write_pipe_4"] {
        others.extend([format!("parse {symbol}"), format!("mangle {symbol}")]);
        let call = |count| format!("compatible {symbol} void ({})", vec!["i32"; count].join(", "));
        others.extend([4, 6].map(call));
    }
    let refused = "sin _Z _Z3sin _Z4sinf _Z3foof _Z3sinb _Z3sinDv5_f _Z3sinDv4f _Z3sinDf _Z3sinS_ \
        _Z7native_f _Z15native_half_sinf _Z5frexpf _Z13__read_pipe_2i __read_pipe_3 _Z3SINf";
    others.extend(refused.split(' ').map(|symbol| format!("parse {symbol}")));

    let from_ir = ir_types().filter(|ir| !matches!(ir, IrType::Pointer(_)));
    let from_ir =
        from_ir.flat_map(|ir| ["signed", "unsigned"].map(|s| format!("from_ir {s} {ir}")));

    let [strict, splatting] = compatible;
    let mut groups = vec![others, builds, strict, splatting, siblings(&symbols), from_ir.collect()];
    groups.extend(["parse", "mangle"].map(|kind| about(kind, &symbols)));
    groups.extend(["type", "declare"].map(|kind| about(kind, &typed)));
    groups
}

fn siblings(symbols: &[String]) -> Vec<String> {
    let sines = symbols.iter().filter(|symbol| {
        ["_Z3sin", "_Z8half_sin", "_Z10native_sin"].iter().any(|start| symbol.starts_with(start))
    });
    let mut questions = Vec::new();
    for (symbol, space) in sines.zip([0, 1, 3, 5].iter().cycle()) {
        for name in LLVM_NAMES.iter().filter(|name| !name.contains("image")) {
            if has_pointer_lead(name) {
                questions.push(format!("sibling {symbol} {name} {space}"));
            } else if !is_among(name, "frexp lgamma_r remquo select shuffle shuffle2") {
                questions.push(format!("sibling {symbol} {name}"));
            }
        }
    }
    for symbol in symbols.iter().filter(|symbol| symbol.starts_with("_Z5frexp")) {
        questions.extend(["remquo", "sin"].map(|name| format!("sibling {symbol} {name}")));
    }
    questions
}

fn sample() -> Vec<String> {
    let thinned = |group: Vec<String>| {
        let step = group.len().div_ceil(40);
        group.into_iter().step_by(step)
    };
    groups().into_iter().flat_map(thinned).collect()
}

/// The function's name within a question, without its prefix.
fn function_in(question: &str) -> &str {
    let words: Vec<&str> = question.split(' ').collect();
    match (words[0], words[1].strip_prefix("_Z")) {
        ("sibling", _) => words[2],
        (_, Some(counted)) => {
            let text = counted.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let length = counted[..counted.len() - text.len()].parse().unwrap_or(0);
            let name = text.get(..length).unwrap_or_default();
            name.trim_start_matches("native_").trim_start_matches("half_")
        }
        _ => words[1],
    }
}

/// LLVM's symbol as clang spells it.
fn respelled(function: &str, llvm: &str) -> String {
    let mut text = llvm.to_owned();
    for space in 0..10 {
        for (before, after) in [("KV", "VK"), ("K", "K"), ("V", "V")] {
            text = text.replace(&format!("P{before}U3AS{space}"), &format!("PU3AS{space}{after}"));
        }
    }
    let access = if function.starts_with("write_") { "wo" } else { "ro" };
    for image in IMAGES.split(' ') {
        let [old, new] =
            [format!("ocl_{}", image.replace('_', "")), format!("ocl_{image}_{access}")];
        if text.contains(&format!("{}{old}", old.len())) {
            text = text.replace(&format!("{}{old}", old.len()), &format!("{}{new}", new.len()));
            text = text.replace("S_", "S0_");
        }
    }
    let reservation = if function.contains("commit") { "13ocl_reserveid" } else { "" };
    text.replace("U3AS0", "") + reservation
}

/// Hides the result of a function that does not return its first lead, as LLVM supposes. The test
/// against clang checks those.
fn without_result(function: &str, text: &str) -> String {
    let differs = starts(function, "abs async_ atomic_ get_ is vstore")
        || function.contains("pipe")
        || is_among(function, "all any distance dot fast_distance fast_length fract ilogb length")
        || is_among(function, "modf nan prefetch shuffle shuffle2 signbit upsample vec_step");
    match text.find(" @").or(text.find(" (")) {
        Some(end) if differs => text[end..].to_owned(),
        _ => text.to_owned(),
    }
}

fn expected(question: &str, llvm: &str) -> String {
    let function = function_in(question);
    match Words(question).word() {
        "build" | "mangle" | "sibling" => respelled(function, llvm),
        "type" => without_result(function, llvm),
        "declare" if function.contains("_group_") => {
            let signature = llvm.trim_end_matches(" nounwind memory(read)");
            without_result(function, &respelled(function, signature)) + " convergent nounwind"
        }
        "declare" => without_result(function, &respelled(function, llvm)),
        _ => llvm.to_owned(),
    }
}

#[test]
fn arrays_and_buffers_as_llvm_spells_them_become_clangs() {
    for (llvm, clang) in [
        ("_Z15get_image_width16ocl_image1darray", "_Z15get_image_width20ocl_image1d_array_ro"),
        ("_Z15get_image_width17ocl_image1dbuffer", "_Z15get_image_width21ocl_image1d_buffer_ro"),
        (
            "_Z12write_imagei16ocl_image2darrayDv4_iS_",
            "_Z12write_imagei20ocl_image2d_array_woDv4_iS0_",
        ),
    ] {
        assert_eq!(Builtin::parse(llvm).unwrap().to_string(), clang);
    }
}

fn write_lead(lead: Option<Type>) -> String {
    let Some(lead) = lead else { return "-".to_owned() };
    let element = lead.element().name().rsplit(' ').next().unwrap().trim_end_matches("_t");
    let pointer =
        lead.address_space().map_or(String::new(), |space| format!(":{}", space.number()));
    let constant = if lead.is_const() { "K" } else { "" };
    let volatile = if lead.is_volatile() { "V" } else { "" };
    format!("{element}:{}{pointer}{constant}{volatile}", lead.lanes())
}

fn read_lead(text: &str, access: Access) -> Option<Type> {
    thread_local! {
        static LEADS: std::collections::HashMap<(String, Access), Type> = universe::types()
            .into_iter()
            .flat_map(|lead| match lead.element() {
                Element::Image(_, access) => vec![(access, lead)],
                _ => vec![(Access::ReadOnly, lead), (Access::WriteOnly, lead)],
            })
            .map(|(access, lead)| ((write_lead(Some(lead)), access), lead))
            .collect();
    }
    LEADS.with(|leads| leads.get(&(text.to_owned(), access)).copied())
}

fn ir_types() -> impl Iterator<Item = IrType> {
    let vectors = |scalar| [2, 3, 4, 8, 16].map(|lanes| IrType::Vector(scalar, lanes));
    let pointers = (0..10).map(|space| IrType::Pointer(AddressSpace::new(space)));
    let scalars = IR_SCALARS.into_iter().map(IrType::Scalar);
    scalars.chain(IR_SCALARS.into_iter().flat_map(vectors)).chain(pointers)
}

fn read_ir(text: &str) -> IrType {
    ir_types().find(|ir| ir.to_string() == text).expect(text)
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let (kind, subject) = (words.word(), words.word());
    let function = function_in(question);
    match (kind, Builtin::parse(subject)) {
        ("build", _) => {
            let prefix = PREFIXES[words.number::<usize>()];
            let access =
                if starts(subject, "write_") { Access::WriteOnly } else { Access::ReadOnly };
            let leads = [words.word(), words.word()].map(|lead| read_lead(lead, access));
            let leads: Vec<Type> = leads.into_iter().flatten().collect();
            let built = Builtin::try_new(Function::from_name(subject).expect(subject), &leads);
            built.expect(question).with_prefix(prefix).unwrap().to_string()
        }
        ("from_ir", _) => {
            let sign = if subject == "signed" { Signedness::Signed } else { Signedness::Unsigned };
            write_lead(Type::from_ir(read_ir(words.rest()), sign))
        }
        (_, Err(_)) => "refused".to_owned(),
        ("parse", Ok(builtin)) => {
            let mut answer = format!("{} {}", builtin.name(), builtin.params().len());
            if builtin.function().is_mangled() {
                let prefix =
                    PREFIXES.iter().position(|&prefix: &Prefix| prefix == builtin.prefix());
                let [first, second] = builtin.leads().map(write_lead);
                answer += &format!(" {} {first} {second}", prefix.unwrap());
            }
            answer
        }
        ("mangle", Ok(builtin)) => builtin.mangle(&mut [0; 128]).unwrap().to_owned(),
        ("sibling", Ok(builtin)) => {
            let sibling = builtin.try_sibling(Function::from_name(words.word()).unwrap());
            let sibling = sibling.expect(question);
            // A sibling's new pointer is generic unless it is moved.
            match words.word().parse() {
                Ok(space @ 1..) => sibling.with_address_space(AddressSpace::new(space)).unwrap(),
                _ => sibling,
            }
            .to_string()
        }
        ("type", Ok(builtin)) => without_result(function, &builtin.ir_type().to_string()),
        ("declare", Ok(builtin)) => {
            // The test against clang checks the extensions.
            let declaration = builtin.ir_declaration().to_string();
            without_result(function, &declaration.replace(" signext", "").replace(" zeroext", ""))
        }
        (_, Ok(builtin)) => {
            let list = words.rest().strip_prefix("void (").unwrap().strip_suffix(')').unwrap();
            let arguments: Vec<IrType> = list.split_terminator(", ").map(read_ir).collect();
            builtin.accepts(&arguments).to_string()
        }
    }
}
