//! Writes `src/analysis/verify/class/table.rs`: the kinds of instruction that each real opcode is of,
//! for the verifier's rules.
//!
//! Most follow from LLVM's flags. Where AMD's guides list instructions by name, so does this.

use std::collections::HashSet;
use std::fmt::Write;

use super::model::{Extension, Format, OPCODES, Opcode, first_real, flag};

const BYTES_PER_LINE: usize = 32;

/// What the start of a mnemonic adds. Every row that fits counts.
#[rustfmt::skip]
const BY_MNEMONIC: &[(&str, &str)] = &[
    ("s_branch s_cbranch s_call s_setpc s_set_pc s_swappc s_swap_pc s_add_pc s_rfe s_subvector_loop", "BRANCH DRAINS_XCNT"),
    ("s_cbranch_vcc", "BRANCHES_ON_VCC"),
    ("s_wait", "WAIT"),
    ("s_waitcnt_depctr s_wait_alu", "DEPCTR"),
    ("s_nop", "NOP"),
    ("s_setreg", "SETREG DRAINS_XCNT ORDERS"),
    ("s_getreg", "GETREG DRAINS_XCNT ORDERS"),
    ("s_setvskip", "SETVSKIP"),
    ("s_setprio", "SETPRIO"),
    ("s_denorm_mode", "DENORM_MODE"),
    ("s_rfe", "RFE"),
    ("s_clause", "CLAUSE"),
    ("s_sendmsg", "MESSAGE SENDS_M0 DRAINS_XCNT ORDERS"),
    ("s_ttracedata", "SENDS_M0"),
    ("s_barrier s_trap", "DRAINS_XCNT ORDERS"),
    ("s_barrier_signal", "BARRIER"),
    ("s_barrier_wait", "BARRIER_WAIT"),
    ("buffer_wbl2 global_wb", "WRITES_BACK"),
    ("s_set_gpr_idx_", "INDEX_MODE"),
    ("s_set_vgpr_msb", "DRAINS_XCNT"),
    ("s_sleep s_sethalt s_wakeup s_icache_inv s_get_shader_cycles ds_gws", "ORDERS"),
    ("s_movrel v_movrel v_swaprel s_set_gpr_idx_on", "INDEXES"),
    ("s_alloc_vgpr", "ALLOCATES ORDERS"),
    ("s_movrel ds_read_addtid ds_write_addtid v_interp", "INDEXES_BY_M0"),
    ("s_buffer_", "SCALAR_BUFFER"),
    ("v_nop", "V_NOP"),
    ("v_mov_b32_e32", "V_MOV"),
    ("v_dot", "DOT"),
    ("v_div_fmas", "DIV_FMAS TAKES_CARRY"),
    ("v_fma_f64 v_fmac_f64", "FMA_F64"),
    ("v_lshlrev_b64 v_lshrrev_b64 v_ashrrev_i64", "SHIFT_64"),
    ("v_interp", "INTERPOLATES"),
    ("v_permlane", "PERMLANE"),
    ("v_readlane v_writelane", "SELECTS_LANE"),
    ("v_readlane v_readfirstlane", "READS_LANE"),
    ("v_accvgpr_read", "AGPR_READ"),
    ("v_accvgpr_write", "AGPR_WRITE"),
    ("v_addc_ v_subb v_cndmask v_add_co_ci v_sub_co_ci v_subrev_co_ci", "TAKES_CARRY"),
    ("v_mad_mixhi v_fma_mixhi", "WRITES_HIGH_HALF"),
    ("v_smfmac v_swmmac", "SPARSE"),
    ("v_wmma_scale", "SCALED"),
    ("v_wmma_bf16f32", "NARROWS_SUM"),
    ("global_prefetch flat_prefetch", "PREFETCH"),
    ("ds_nop", "DS_NOP"),
    ("ds_atomic_async_barrier_arrive", "ASYNC_BARRIER"),
];

/// What its format adds.
fn unit(opcode: &Opcode) -> &'static str {
    use Format::*;
    match opcode.format.expect("a real opcode") {
        Sop1 | Sop2 | Sopc | Sopk => "SALU",
        Sopp => "",
        Smem => "SMEM",
        Ds => "LDS DS",
        Ldsdir => "LDS LDS_DIRECT",
        Exp => "EXPORT ORDERS",
        Mubuf | Mtbuf => "VMEM BUFFER",
        Mimg | Vimage | Vsample | Global => "VMEM",
        Flat => "VMEM FLAT",
        Scratch => "VMEM SCRATCH",
        Vinterp => "VALU WAITS_FOR_EXPORTS",
        _ if opcode.matrix.is_some() => "MATRIX",
        Vop1 | Vop2 | Vopc | Vop3 | Vop3p | Vopd | Vopd3 | Vintrp => "VALU",
    }
}

/// A matrix instruction's lengths, which LLVM has only in its scheduling models. They follow from
/// the sizes in its mnemonic, as in `v_mfma_f32_16x16x32_bf16`.
fn lengths(mnemonic: &str) -> [u8; 2] {
    let mut sizes = mnemonic.split('x').skip(1);
    let (Some(rows), Some(rest)) = (sizes.next(), sizes.next()) else { return [0; 2] };
    let depth = rest.split(|it: char| !it.is_ascii_digit()).next().expect("a number");
    let has = |part| mnemonic.contains(part);
    if has("mfma") {
        let is_deep = !["1", "2", "4"].contains(&depth) || has("xf32");
        return match rows {
            "4" if has("f64") => [4, 4],
            "4" => [2, 2],
            "16" => [8, 8 >> u8::from(is_deep)],
            _ => [16, 16 >> u8::from(is_deep)],
        };
    }
    match depth {
        _ if has("iu8") => [16, 32],
        _ if has("swmmac") => [8, 16],
        _ if has("f8f6f4") => [4, 16],
        "64" => [4, 16],
        "128" => [8, 32],
        _ => [8, 16],
    }
}

fn row(opcode: &Opcode) -> String {
    let (is, has, mnemonic) = (|it| opcode.is(it), |it| opcode.has(it), &opcode.mnemonic);
    let named = |parts: &[&str]| parts.iter().any(|part| mnemonic.contains(part));

    let is_matrix = opcode.matrix.is_some();
    let unit = if named(&["s_wait", "s_version"]) { "" } else { unit(opcode) };
    let by_mnemonic = BY_MNEMONIC
        .iter()
        .filter(|(starts, _)| starts.split(' ').any(|start| mnemonic.starts_with(start)));

    let (loads, stores) = (is(flag::LOAD), is(flag::STORE));
    let is_memory = ["SMEM", "VMEM", "LDS"].iter().any(|it| unit.starts_with(it));
    let is_vector = unit.starts_with("VALU");
    let is_sdwa = opcode.extension == Some(Extension::Sdwa);
    let selects_part = is_sdwa || has("op_sel") || opcode.narrow_result.is_some();
    let copies = is(flag::VALU) && unit.starts_with("VMEM");
    let copies_out = copies && named(&["store"]);
    let reaches_lds =
        opcode.format == Some(Format::Ds) && !named(&["permute", "ds_swizzle", "ds_nop", "ds_gws"]);
    let is_float = named(&["atomic_f", "_f32", "_f64", "f16"]);
    let by_fact = [
        ("BARRIER", mnemonic == "s_barrier"),
        ("READS_LDS", reaches_lds && loads || copies_out),
        ("WRITES_LDS", reaches_lds && stores),
        ("LOADS_INTO_LDS", copies && !copies_out),
        ("STORE", is_memory && stores),
        // Atomics and copies do both. Cache control and clocks do neither.
        ("ORDERS", is_memory && loads == stores && (loads || !unit.starts_with("LDS"))),
        ("IMAGE", is(flag::IMAGE)),
        ("SAMPLE", is(flag::SAMPLE)),
        ("RAY", is(flag::BVH)),
        ("TENSOR", is(flag::TENSOR) && is_memory),
        ("COPIES", copies),
        ("FLOAT_ATOMIC", unit.starts_with("VMEM") && named(&["atomic"]) && is_float),
        ("OF_HALVES", loads && !stores && named(&["_d16"]) && !named(&["format"])),
        ("DPP", matches!(opcode.extension, Some(Extension::Dpp8 | Extension::Dpp16))),
        ("TRANSCENDENTAL", is(flag::TRANSCENDENTAL)),
        ("DPMACC", is(flag::DPMACC)),
        ("HAS_SDST", is_vector && has("sdst")),
        ("SELECTS_PART", is_vector && selects_part),
        ("DGEMM", is_matrix && is(flag::DGEMM)),
        ("XDL", is_matrix && is(flag::XDL)),
        ("HAS_FORMATS", is_matrix && named(&["f8f6f4"])),
    ];
    let by_fact = by_fact.into_iter().filter_map(|(class, holds)| holds.then_some(class));
    let lists = ["ANY", unit].into_iter().chain(by_mnemonic.map(|row| row.1)).chain(by_fact);
    let mut classes = Vec::from_iter(lists.flat_map(str::split_whitespace));
    let mut seen = HashSet::new();
    classes.retain(|class| seen.insert(*class));
    let lengths = if is_matrix { lengths(mnemonic) } else { [0; 2] };
    format!("row(any![{}], {lengths:?})", classes.join(", "))
}

pub fn write() {
    let first_real = first_real();
    let (mut rows, mut column) = (Vec::<(String, &str)>::new(), Vec::new());
    for opcode in &OPCODES[first_real..] {
        let row = row(opcode);
        let place = rows.iter().position(|(known, _)| *known == row).unwrap_or_else(|| {
            rows.push((row, &opcode.name));
            rows.len() - 1
        });
        column.push(u8::try_from(place).expect("few rows"));
    }

    let mut text = "//! The classes of each real opcode.\n\nuse super::flags::{Row, any, row};\n\n\
                    /// Each distinct row, with its number and the first opcode that has it.\n"
        .to_owned();
    writeln!(text, "pub(super) static ROWS: [Row; {}] = [", rows.len()).unwrap();
    for (number, (row, user)) in rows.iter().enumerate() {
        writeln!(text, "{row}, // {number:02x} {user}").unwrap();
    }
    writeln!(text, "];\n\npub(super) const FIRST_REAL: usize = {first_real};\n").unwrap();
    writeln!(text, "/// Each real opcode's row, as a string, which compiles faster than a list.")
        .unwrap();
    writeln!(text, "pub(super) static ROW_OF: [u8; {}] = *b\"\\", column.len()).unwrap();
    for line in column.chunks(BYTES_PER_LINE) {
        line.iter().for_each(|row| write!(text, "\\x{row:02x}").unwrap());
        text.push_str("\\\n");
    }
    text.push_str("\";\n");
    crate::output::put("src/analysis/verify/class/table.rs", &text);
}
