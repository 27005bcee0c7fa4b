//! `llc` on functions in LLVM's machine IR (MIR).

use amdgpu_target::Subtarget;
use amdgpu_target::object::CodeObject;
use llvm_oracle::{run, tool};

/// A function's labels and instructions, a line each.
pub type Body = Vec<String>;

/// `llc` guards exports only in a graphics shader.
fn llc(bodies: &[Body], subtarget: &Subtarget, flags: &[&str]) -> Vec<u8> {
    let mut source = "--- |\n".to_owned();
    (0..bodies.len())
        .for_each(|it| source += &format!("  define amdgpu_ps void @f{it}() {{ ret void }}\n"));
    for (number, body) in bodies.iter().enumerate() {
        source += &format!(
            "...\n---\nname: f{number}\nmachineFunctionInfo:\n  isEntryFunction: true\nbody: |\n"
        );
        source.extend(body.iter().flat_map(|line| ["  ", line, "\n"]));
    }
    let id = subtarget.target_id().to_string();
    let settings = id.split(':').skip(1).map(|it| it.split_at(it.len() - 1));
    let settings: String = settings.map(|(name, sign)| format!(",{sign}{name}")).collect();
    let mut llc = tool("llc");
    llc.args(["-x=mir", "-mtriple=amdgcn", "-o=-", "-mcpu", subtarget.gpu().name()]).args(flags);
    llc.arg(format!("-mattr=+wavefrontsize{}{settings}", subtarget.wave_size().lanes()));
    let output = run(&mut llc, source.as_bytes());
    assert!(output.status.success(), "{id}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// The functions with the waits and guards that LLVM finds missing.
pub fn guarded(bodies: &[Body], subtarget: &Subtarget) -> Vec<Body> {
    guarded_with(bodies, subtarget, &[])
}

pub fn guarded_with(bodies: &[Body], subtarget: &Subtarget, flags: &[&str]) -> Vec<Body> {
    let passes = "-run-pass=si-insert-waitcnts,post-RA-hazard-rec,amdgpu-wait-sgpr-hazards";
    let flags = [&[passes, "-simplify-mir"], flags].concat();
    let text = String::from_utf8(llc(bodies, subtarget, &flags)).unwrap();
    // In wave32 it prints an implied `vcc` in a way that it does not read.
    let text =
        text.replace("implicit $vcc_lo", "implicit $vcc").replace("-def $vcc_lo", "-def $vcc");
    let body = |text: &str| {
        let lines = text.lines().skip(1).take_while(|line| *line != "...").map(str::trim);
        lines
            .filter(|it| !it.is_empty() && !it.starts_with("successors"))
            .map(str::to_owned)
            .collect()
    };
    text.split("\nbody:").skip(1).map(body).collect()
}

/// The machine code of the functions as they stand.
pub fn assembled(bodies: &[Body], subtarget: &Subtarget) -> Vec<Vec<u8>> {
    let file = llc(bodies, subtarget, &["-start-before=branch-relaxation", "-filetype=obj"]);
    let functions = CodeObject::parse(&file).unwrap().functions().unwrap();
    assert_eq!(functions.len(), bodies.len());
    functions.iter().map(|function| function.code.bytes.to_vec()).collect()
}
