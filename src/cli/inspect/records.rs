//! A JSON record for each kernel.

use std::io;

use crate::abi::InitialRegisters;
use crate::cli::quick::{number, text, word};
use crate::cli::text::{json_line, push_json};
use crate::job::KernelRecord;

/// Writes what the serialiser would, which spends most of its time looking at each letter of the keys and names.
pub fn line(record: KernelRecord, out: &mut Vec<u8>) -> io::Result<()> {
    if record.shortfall.is_some() {
        return json_line(record, out);
    }
    let KernelRecord { place, kernel, summary, .. } = &record;
    macro_rules! numbers {
        ($from:ident: $($key:ident)*) => {
            $(number(out, concat!(",\"", stringify!($key), "\":"), Some($from.$key))?;)*
        };
    }
    text(out, r#"{"file":"#, place.file.as_bytes())?;
    numbers!(place: bundle);
    text(out, r#","target":"#, place.target.as_bytes())?;
    text(out, r#","kernel":"#, kernel.name().as_bytes())?;
    numbers!(summary: vgprs agprs sgprs lds wave_size waves);
    match summary.limiter {
        Some(limiter) => word(out, r#","limiter":""#, limiter.name()),
        None => out.extend(br#","limiter":null"#),
    }
    match &summary.next {
        Some(next) => {
            number(out, r#","next":{"waves":"#, Some(next.waves))?;
            numbers!(next: vgprs agprs sgprs lds);
            out.push(b'}');
        }
        None => out.extend(br#","next":null"#),
    }
    numbers!(summary: workgroup max_workgroup workgroups scratch vgpr_spills sgpr_spills);
    numbers!(summary: allocated_vgprs dynamic_lds compiler_waves older_compiler_waves);
    out.extend(br#","initial_registers":"#);
    match &summary.initial_registers {
        Some(all) => registers(all, out),
        None => out.extend(b"null"),
    }
    out.extend(br#","warnings":"#);
    push_json(out, &summary.warnings)?;
    text(out, r#","demangled":"#, kernel.demangled().as_bytes())?;
    out.extend(b"}\n");
    Ok(())
}

fn registers(all: &InitialRegisters, out: &mut Vec<u8>) {
    out.push(b'{');
    for (input, register) in all.iter() {
        word(out, "\"", input.name());
        out.extend(b":\"");
        register.spell(|letter| out.push(letter));
        out.extend(b"\",");
    }
    out.pop_if(|last| *last == b',');
    out.push(b'}');
}
