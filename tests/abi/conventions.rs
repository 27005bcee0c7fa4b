//! Calling conventions. The predicates that LLVM does not export are seen in what `llc` does.

use amdgpu_target::abi::{ArgumentPassing, CallingConvention};
use llvm_oracle::Topic;

use crate::tools::*;

const TOPIC: Topic = Topic {
    name: "abi/conventions",
    sample: all,
    sweep: all,
    llvm: |questions| {
        let answers = oracle(questions).into_iter().zip(questions);
        answers.map(|(answer, question)| answer + &observed(name_in(question))).collect()
    },
    expected: Topic::same,
    ours,
};
llvm_oracle::tiers!(TOPIC);

fn all() -> Vec<String> {
    questions("convention", CallingConvention::all())
}

fn name_in(question: &str) -> &str {
    question.strip_prefix("convention ").unwrap()
}

fn roles(kernel: bool, graphics: bool, shader: bool, entry: bool, chain: bool) -> String {
    format!(" kernel={kernel} graphics={graphics} shader={shader} entry={entry} chain={chain}")
}

fn observed(name: &str) -> String {
    let parameters = if name.ends_with("whole_wave") { "i1 %active" } else { "" };
    let module = format!("define {name} void @f({parameters}) {{ ret void }}");
    let for_hsa = llc("gfx1200", &[], &module);
    let graphics = text(&for_hsa.stderr).contains("unsupported non-compute shaders with HSA");
    let kernel = !graphics && text(&success(for_hsa)).contains(".amdhsa_kernel");
    let selected = ["-mtriple=amdgcn-amd-amdpal", "-stop-after=finalize-isel"];
    let machine_ir = text(&success(llc("gfx1200", &selected, &module)));
    let entry =
        machine_ir.lines().any(|line| line.split_whitespace().eq(["isEntryFunction:", "true"]));
    let shader = graphics && machine_ir.contains("S_ENDPGM");
    roles(kernel, graphics, shader, entry, shader && !entry)
}

fn ours(question: &str) -> String {
    let it = CallingConvention::from_name(name_in(question)).unwrap();
    let arguments = [ArgumentPassing::Plain, ArgumentPassing::InReg, ArgumentPassing::ByVal];
    let sgprs =
        arguments.map(|argument| u8::from(it.passes_in_sgprs(argument)).to_string()).concat();
    let roles = roles(
        it.is_kernel(),
        it.is_graphics(),
        it.is_shader(),
        it.is_entry_function(),
        it.is_chain(),
    );
    format!("callable={} sgprs={sgprs} at_call={sgprs}{roles}", u8::from(it.is_callable()))
}
