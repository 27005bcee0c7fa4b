//! What clang makes of each known function in `opencl-c.h`, and of the pipe functions.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Write;
use std::sync::LazyLock;

use llvm_oracle::{ask, run, tool};

/// One function as clang declares it.
pub struct Declared {
    /// The name in the source, with its prefix.
    pub name: String,
    /// In OpenCL C, with each type spelled one way.
    pub prototype: String,
    /// In IR, with only the attributes that the calling convention depends on.
    pub ir: String,
}

/// The names of LLVM's mangled functions.
pub static LLVM_NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    ask("opencl", &["names".to_owned()]).concat().split(' ').map(str::to_owned).collect()
});

/// Every overload of a function that LLVM knows, in OpenCL C 1.2, 2.0 and 3.0, by symbol.
pub static OVERLOADS: LazyLock<BTreeMap<String, Declared>> =
    LazyLock::new(|| ["CL1.2", "CL2.0", "CL3.0"].into_iter().flat_map(overloads).collect());

/// The IR declaration of each unmangled function that the pipe keywords compile to, by symbol.
pub static PIPE_CALLS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let mut source = "void use(read_only pipe int read, write_only pipe int write, int *packet,
        reserve_id_t id) {"
        .to_owned();
    for way in ["read", "write"] {
        write!(source, "{way}_pipe({way}, packet); {way}_pipe({way}, id, 0, packet);").unwrap();
        write!(source, "get_pipe_num_packets({way}); get_pipe_max_packets({way});").unwrap();
        for group in ["", "sub_group_", "work_group_"] {
            write!(source, "{group}reserve_{way}_pipe({way}, 1);").unwrap();
            write!(source, "{group}commit_{way}_pipe({way}, id);").unwrap();
        }
    }
    declarations(&clang("CL2.0", "-emit-llvm", &(source + "}"))).collect()
});

fn clang(version: &str, action: &str, source: &str) -> String {
    let resources = run(tool("clang").arg("-print-resource-dir"), b"").stdout;
    let mut command = tool("clang");
    command
        .args(["-cc1", "-triple", "amdgcn-amd-amdhsa", "-target-cpu", "gfx900", "-cl-ext=+all"])
        .args(["-O0", "-w", "-x", "cl", "-include", "opencl-c.h", action, "-o", "-", "-"])
        .arg(format!("-cl-std={version}"))
        .arg(format!("-I{}/include", String::from_utf8_lossy(&resources).trim()));
    let output = run(&mut command, source.as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("text")
}

/// Calls each overload from a function of its own, and reads which symbol the call names.
fn overloads(version: &str) -> Vec<(String, Declared)> {
    let known: HashSet<String> = LLVM_NAMES
        .iter()
        .flat_map(|name| ["", "native_", "half_"].map(|prefix| format!("{prefix}{name}")))
        .collect();
    let tree = clang(version, "-ast-dump", "");
    let functions: Vec<(&str, &str, Vec<&str>)> = tree
        .lines()
        .filter(|line| line.get(2..).is_some_and(|node| node.starts_with("FunctionDecl")))
        .filter_map(|line| {
            let (front, signature) = line.split_once(" '")?;
            let (result, params) = signature.split_once(" (")?;
            let params = params.split_once(')')?.0.split(", ").collect();
            Some((front.rsplit(' ').next()?, result, params))
        })
        .filter(|(name, ..)| known.contains(*name))
        .collect();

    let mut source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n".to_owned();
    for (number, (name, _, params)) in functions.iter().enumerate() {
        let arguments: Vec<String> = (0..params.len()).map(|index| format!("a{index}")).collect();
        let typed: Vec<String> =
            params.iter().zip(&arguments).map(|(param, name)| format!("{param} {name}")).collect();
        let (typed, arguments) = (typed.join(", "), arguments.join(", "));
        writeln!(source, "void call{number}({typed}) {{ {name}({arguments}); }}").unwrap();
    }
    let module = clang(version, "-emit-llvm", &source);
    let declared: HashMap<String, String> = declarations(&module).collect();
    let called: Vec<&str> = module
        .lines()
        .filter(|line| line.contains("call ") && line.contains(" @_Z"))
        .map(symbol_in)
        .collect();
    assert!(called.len() == functions.len() && called.len() > 4000, "{version}: a call for each");

    let overload = |(symbol, (name, result, params)): (&str, (&str, &str, Vec<&str>))| {
        let params: Vec<String> = params.into_iter().map(plain).collect();
        let prototype = format!("{} {name}({})", plain(result), params.join(", "));
        let ir = declared[symbol].clone();
        (symbol.to_owned(), Declared { name: name.to_owned(), prototype, ir })
    };
    called.into_iter().zip(functions).map(overload).collect()
}

fn symbol_in(line: &str) -> &str {
    line.split(['@', '(']).find(|word| word.starts_with('_')).expect("a symbol")
}

fn declarations(module: &str) -> impl Iterator<Item = (String, String)> {
    let ours = |line: &&str| line.starts_with("declare") && line.contains(" @_");
    module.lines().filter(ours).map(|line| {
        let signature = line.split(" #").next().expect("a line").replace(" noundef", "");
        (symbol_in(line).to_owned(), signature)
    })
}

/// A type without typedefs, underscores, or the qualifiers of the parameter itself.
fn plain(written: &str) -> String {
    let text = match written.split_once(" *") {
        Some((target, _)) => format!("{target}*"),
        None => written.replace("__private ", "").replace("const ", ""),
    };
    text.replace("__", "").replace("unsigned ", "u").replace("size_t", "ulong")
}
