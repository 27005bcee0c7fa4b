//! The typed values give the answers of LLVM's operand functions.

use std::fmt::Write;

use amdgpu_target::operand::*;
use amdgpu_target::{Counter, Subtarget};
use llvm_oracle::{Topic, Words, amdgcn_processors};

use crate::{DIALECTS, llvm, or_none, questions, subtarget};

/// Every combination of one number from each list.
fn product(lists: &[&[u32]]) -> Vec<String> {
    lists.iter().fold(vec![String::new()], |starts, list| {
        let after =
            |start: String| list.iter().map(move |it| format!("{start} {it}").trim().into());
        starts.into_iter().flat_map(after).collect()
    })
}

/// Every question, or with `thin` above 1, a spread of them.
fn asked(gpus: &[String], thin: usize) -> Vec<String> {
    let upto = |end: u32| (0..end).collect::<Vec<u32>>();
    let words: Vec<u32> = (0..16).flat_map(|bit| [1 << bit, 0xffff ^ 1 << bit]).collect();
    let words = [words, (0..=0xffff).step_by(251).collect(), vec![0xff9f, 0xff1f]].concat();
    let ids = [upto(17), (127..138).collect(), vec![255]].concat();
    let with_counters = gpus.iter().filter(|gpu| gpu.starts_with("gfx1")).collect::<Vec<_>>();
    let fields = product(&[&words, &upto(16)]).into_iter();
    let groups = [
        questions("depctr", &with_counters, &words),
        fields.map(|rest| format!("depctr_fields {rest}")).collect(),
        questions("message", gpus, &product(&[&ids, &upto(9), &upto(5)])),
        questions("message_parts", gpus, &words),
        questions("format", gpus, &upto(130)),
        questions("format_pair", gpus, &product(&[&upto(16), &upto(8)])),
        questions("format_components", gpus, &product(&[&[0, 8, 10, 16, 32], &upto(6), &upto(8)])),
    ];
    let spread = |group: Vec<String>| {
        let step = if thin > 1 { (group.len() / thin) | 1 } else { 1 };
        group.into_iter().step_by(step)
    };
    groups.into_iter().flat_map(spread).collect()
}

const TOPIC: Topic = Topic {
    name: "operand/values",
    sample: || {
        let mut sample = asked(&DIALECTS.map(str::to_owned), 32);
        let named = product(&[&[2, 3, 15], &[0, 3], &[0, 1]]);
        sample.extend(questions("message", &["gfx803", "gfx1100"], &named));
        sample
    },
    sweep: || asked(&amdgcn_processors(), 1),
    llvm,
    expected: Topic::same,
    ours,
};

llvm_oracle::tiers!(TOPIC);

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let kind = words.word();
    if kind == "depctr_fields" {
        return depctr_fields(Depctr::from_bits(words.number()), words.number());
    }
    let gpu = &subtarget(words.word());
    let number_format = |bits| NumberFormat::from_bits(bits).unwrap();
    match kind {
        "depctr" => depctr(Depctr::from_bits(words.number()), gpu),
        "message" => message(words.number(), words.number(), words.number(), gpu),
        "message_parts" => {
            let it = Sendmsg::from_bits(words.number());
            format!("{} {} {}", it.id(gpu), it.operation(gpu), it.stream(gpu))
        }
        "format" => {
            BufferFormat::from_bits(words.number()).map_or("refused".into(), |it| format(it, gpu))
        }
        "format_pair" => {
            let data = DataFormat::from_bits(words.number()).unwrap();
            let format = BufferFormat::new(data, number_format(words.number()), gpu);
            or_none(format.map(BufferFormat::bits))
        }
        _ => {
            let (bit_width, count) = (words.number(), words.number());
            let wanted =
                BufferComponents { bit_width, count, number: number_format(words.number()) };
            or_none(BufferFormat::from_components(wanted, gpu).map(BufferFormat::bits))
        }
    }
}

fn depctr(wait: Depctr, gpu: &Subtarget) -> String {
    let no_wait = Depctr::no_wait(gpu).unwrap().bits();
    let mut answer = format!("{no_wait} {}", u8::from(wait.is_symbolic(gpu)));
    for (field, count) in wait.counts(gpu) {
        assert!(field.is_supported(gpu));
        let alone = Depctr::from_bits(0).with_count(field, count).unwrap().bits();
        write!(answer, " {}={count}={alone}", field.name()).unwrap();
    }
    answer
}

fn depctr_fields(wait: Depctr, count: u8) -> String {
    let answer = |(field, old): (DepctrField, u8)| {
        assert_eq!(wait.with_count(field, field.max() + 1), None);
        format!(
            "{field:?}:{old}:{};",
            wait.with_count(field, count.min(field.max())).unwrap().bits()
        )
    };
    wait.counts(&subtarget("gfx1100")).map(answer).collect()
}

fn message(id: u8, operation: u8, stream: u8, gpu: &Subtarget) -> String {
    let mut answer = or_none(Sendmsg::new(id, operation, stream, gpu).map(Sendmsg::bits));
    let Some(message) = Message::from_id(id, gpu) else { return answer };
    let encoded = or_none(message.to_sendmsg(operation, stream).map(Sendmsg::bits));
    let [required, accepted, streams] = [
        message.requires_operation(),
        message.accepts_operation(operation),
        message.supports_stream(operation),
    ]
    .map(u8::from);
    write!(answer, " named {encoded} {required} {accepted} {streams}").unwrap();
    if let Some(name) = message.operation_name(operation) {
        write!(answer, " {name} {}", or_none(message.operation_from_name(name))).unwrap();
    }
    answer
}

fn format(format: BufferFormat, gpu: &Subtarget) -> String {
    let mut answer = if format == BufferFormat::DEFAULT { "default" } else { "other" }.to_owned();
    if let Some((data, number)) = format.split(gpu) {
        write!(answer, " pair {} {}", data.bits(), number.bits()).unwrap();
    }
    if let Some(BufferComponents { bit_width, count, number }) = format.components(gpu) {
        write!(answer, " components {bit_width} {count} {}", number.bits()).unwrap();
    }
    answer
}

#[test]
fn a_delays_fields_are_those_that_its_text_names() {
    for bits in 0..0x800 {
        let delay = DelayAlu::from_bits(bits);
        let (Some(first), Some(skip), Some(second)) = (delay.first(), delay.skip(), delay.second())
        else {
            assert!(delay.to_string().contains("invalid"));
            continue;
        };
        let names = (first.name(), skip.name(), second.name());
        let text = format!("instid0({}) | instskip({}) | instid1({})", names.0, names.1, names.2);
        assert_eq!((text.parse(), DelayAlu::new(first, skip, second)), (Ok(delay), delay));
    }
}

#[test]
fn a_hardware_register_takes_the_ranges_that_its_text_takes() {
    let gpu = &subtarget("gfx900");
    for (offset, size) in (0..34).flat_map(|offset| (0..34).map(move |size| (offset, size))) {
        let parsed = Hwreg::parse(&format!("hwreg(9, {offset}, {size})"), gpu).ok();
        assert_eq!(Hwreg::new(9).unwrap().with_range(offset, size), parsed);
    }
}

#[test]
fn each_counter_has_the_instruction_that_is_named_for_it() {
    for gpu in DIALECTS.map(subtarget) {
        for counter in Counter::all() {
            let names = ["s_waitcnt_", "s_wait_"].map(|start| format!("{start}{counter}"));
            let named = names.iter().filter_map(|name| ControlOp::from_name(name));
            let expected = named.into_iter().find(|op| op.is_supported(&gpu));
            assert_eq!(ControlOp::for_counter(counter, &gpu), expected);
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn deserialising_refuses_a_number_that_the_field_cannot_hold() {
    use serde_json::{from_str, to_string};
    assert_eq!(to_string(&from_str::<ExportTarget>("63").unwrap()).unwrap(), "63");
    assert_eq!(to_string(&from_str::<InlineConstant>("248").unwrap()).unwrap(), "248");
    assert!(from_str::<ExportTarget>("64").is_err());
    assert!(from_str::<BufferFormat>("128").is_err());
    assert!(from_str::<InlineConstant>("209").is_err());
}
