//! Export targets and buffer formats print and parse as they do in `llvm-mc`'s instructions.

use amdgpu_target::operand::{BufferFormat, ExportTarget};
use llvm_oracle::{Topic, Words, amdgcn_processors};

use crate::{DIALECTS, llvm, names, or_refused, questions, subtarget};

const WRITTEN: [&str; 27] = [
    "export parse mrtz",
    "export parse null",
    "export parse pos4",
    "export parse dual_src_blend1",
    "export parse invalid_target_10",
    "export parse 0",
    "format parse ",
    "format parse format:0x16",
    "format parse format:128",
    "format parse format:-1",
    "format parse format : [ BUF_FMT_32_FLOAT ]",
    "format parse format:[BUF_FMT_10_11_11_UINT]",
    "format parse format:[BUF_FMT_32_FLOAT, BUF_NUM_FORMAT_FLOAT]",
    "format parse format:[BUF_NUM_FORMAT_FLOAT, BUF_DATA_FORMAT_32]",
    "format parse format:[BUF_NUM_FORMAT_FLOAT]",
    "format parse format:[BUF_NUM_FORMAT_UINT, BUF_NUM_FORMAT_UINT]",
    "format parse format:[BUF_DATA_FORMAT_32, BUF_DATA_FORMAT_32]",
    "format parse format:[BUF_DATA_FORMAT_16,]",
    "format parse format:[BUF_DATA_FORMAT_16",
    "format parse format:[]",
    "format parse format:[22]",
    "format parse dfmt:4, nfmt:7",
    "format parse nfmt:7 dfmt:4",
    "format parse nfmt:6",
    "format parse dfmt:16",
    "format parse nfmt:8",
    "format parse dfmt:1, dfmt:1",
];

fn printing(step: usize) -> Vec<String> {
    let targets = (0..64).step_by(step).map(|value| format!("export print {value}"));
    targets.chain((0..128).step_by(step).map(|value| format!("format print {value}"))).collect()
}

const TOPIC: Topic = Topic {
    name: "operand/embedded",
    sample: || {
        let rests = [printing(11), WRITTEN.map(str::to_owned).to_vec()].concat();
        questions("embedded", &["gfx700", "gfx1030", "gfx1100"], &rests)
    },
    sweep: || {
        let gpus = amdgcn_processors();
        let mut all = questions("embedded", &gpus, &printing(1));
        // What LLVM prints for a processor is parsed for that processor.
        let printed = llvm(&all);
        let parse = |(question, text): (&String, &String)| {
            let text = text.strip_prefix('"')?.strip_suffix('"')?;
            Some(format!("{} parse {text}", question.split_once(" print")?.0))
        };
        let parsing: Vec<String> = all.iter().zip(&printed).filter_map(parse).collect();
        all.extend(parsing);
        all.extend(questions("embedded", &gpus, &WRITTEN));

        let names = names::spellings();
        let starting = |prefix: &'static str| names.iter().filter(move |it| it.starts_with(prefix));
        let mut rests: Vec<String> =
            starting("BUF_").map(|name| format!("format parse format:[{name}]")).collect();
        for data in starting("BUF_DATA") {
            let pair = |number| format!("format parse format:[{data},{number}]");
            rests.extend(starting("BUF_NUM").map(pair));
        }
        let targets = names.iter().filter(|name| !name.starts_with(char::is_uppercase));
        rests.extend(targets.map(|name| format!("export parse {name}")));
        all.extend(questions("embedded", &DIALECTS, &rests));
        all
    },
    llvm,
    expected: Topic::same,
    ours,
};

llvm_oracle::tiers!(TOPIC);

fn ours(question: &str) -> String {
    let mut words = Words(question);
    words.word();
    let gpu = &subtarget(words.word());
    // Without the instruction, LLVM has nothing to print the operand in.
    match (words.word(), words.word()) {
        ("export", "parse") => {
            or_refused(ExportTarget::parse(words.rest(), gpu).map(|it| it.bits()))
        }
        ("format", "parse") => {
            or_refused(BufferFormat::parse(words.rest(), gpu).map(|it| it.bits()))
        }
        ("export", _) => {
            let text = ExportTarget::from_bits(words.number()).unwrap().display(gpu);
            or_refused(ExportTarget::parse("mrt0", gpu).map(|_| format!("\"{text}\"")))
        }
        _ => {
            let text = BufferFormat::from_bits(words.number()).unwrap().display(gpu);
            or_refused(BufferFormat::parse("", gpu).map(|_| format!("\"{text}\"")))
        }
    }
}
