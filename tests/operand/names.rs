//! Each processor has LLVM's names for registers, messages, export targets and formats.

use std::collections::BTreeSet;

use amdgpu_target::Subtarget;
use amdgpu_target::operand::{
    BufferFormat, DataFormat, ExportTarget, Hwreg, Message, NumberFormat,
};
use llvm_oracle::{Topic, Words, amdgcn_processors};

use crate::{DIALECTS, llvm, or_none, questions, subtarget};

const KINDS: [&str; 7] =
    ["hwreg", "message", "number", "supported_export", "unified", "data", "export"];

/// Every name that LLVM prints for any processor, with near misses and the names without `WAVE_`.
pub fn spellings() -> Vec<String> {
    let lists = llvm(&questions("names", &DIALECTS, &KINDS)).join(" ");
    let names = lists.split_whitespace().map(|entry| entry.split_once(':').unwrap().1);
    let mut all: BTreeSet<String> = names.map(str::to_owned).collect();
    for name in all.clone() {
        all.insert(name.replace("REG_WAVE_", "REG_"));
        all.insert(name.replace("REG_", "REG_WAVE_"));
    }
    let misses =
        "mrt8 mrt00 mrt pos5 param32 param01 MRT0 hw_reg_mode HW_REG_ MSG_ BUF_FMT_8_FLOAT";
    all.extend(misses.split(' ').map(str::to_owned));
    all.into_iter().collect()
}

const TOPIC: Topic = Topic {
    name: "operand/names",
    sample: || {
        let mut sample = questions("names", &DIALECTS, &KINDS[..4]);
        sample.extend(questions("names", &["gfx1010", "gfx1100"], &KINDS[4..]));
        let names = "HW_REG_HW_ID HW_REG_XNACK_MASK HW_REG_MODE MSG_GS param31 mrt8 \
            BUF_DATA_FORMAT_8_8 BUF_NUM_FORMAT_SNORM_OGL BUF_FMT_32_32_FLOAT";
        let names: Vec<&str> = names.split(' ').collect();
        sample.extend(questions("lookup", &["gfx700", "gfx1010", "gfx1250"], &names));
        sample
    },
    sweep: || {
        let gpus = amdgcn_processors();
        [questions("names", &gpus, &KINDS), questions("lookup", &gpus, &spellings())].concat()
    },
    llvm,
    expected: |question, llvm| {
        // LLVM lists targets even for the processors whose assembler has no export instruction.
        let compute_only = ["gfx90a", "gfx942", "gfx950", "gfx9-4-generic", "gfx1250", "gfx1251"];
        let none = |gpu: &&str| question == format!("names {gpu} supported_export");
        if compute_only.iter().any(none) { String::new() } else { llvm.to_owned() }
    },
    ours: |question| {
        let mut words = Words(question);
        match (words.word(), subtarget(words.word())) {
            ("names", subtarget) => list(words.word(), &subtarget),
            (_, subtarget) => lookup(words.rest(), &subtarget),
        }
    },
};

llvm_oracle::tiers!(TOPIC);

fn list(kind: &str, gpu: &Subtarget) -> String {
    let name = |value| match kind {
        "hwreg" => Hwreg::new(value)?.name(gpu),
        "message" => Message::from_id(value, gpu).map(Message::name),
        "data" => DataFormat::from_bits(value).map(DataFormat::name),
        "number" => NumberFormat::from_bits(value)?.name(gpu),
        "unified" => BufferFormat::from_bits(value)?.name(gpu),
        "export" => ExportTarget::from_bits(value)?.name(),
        _ => ExportTarget::from_bits(value).filter(|target| target.is_supported(gpu))?.name(),
    };
    let entries = (0..=255).filter_map(|value| Some(format!("{value}:{}", name(value)?)));
    entries.collect::<Vec<_>>().join(" ")
}

fn lookup(name: &str, gpu: &Subtarget) -> String {
    let values = [
        Hwreg::from_name(name, gpu).map(Hwreg::id),
        Message::from_name(name, gpu).map(Message::id),
        ExportTarget::from_name(name).map(ExportTarget::bits),
        DataFormat::from_name(name).map(DataFormat::bits),
        NumberFormat::from_name(name, gpu).map(NumberFormat::bits),
        BufferFormat::from_name(name, gpu).map(BufferFormat::bits),
    ];
    values.map(or_none).join(" ")
}
