//! Writes `src/isa/tables/effects.rs`: what each real opcode does besides naming its operands.
//!
//! It starts from the model, which has LLVM's descriptions. They serve a compiler, which never emits some
//! instructions and adds operands to others later, so they are corrected here by the opcode's name,
//! from AMD's ISA guides. `docs/differences.md` lists the corrections.

use std::fmt::Write;

use super::model::flag::*;
use super::model::{OPCODES, Opcode, first_real};

/// The characters that stand for rows 0, 1, 2 and so on start here, past the quotation mark.
const FIRST_CHARACTER: u8 = b'#';
const CHARACTERS_PER_LINE: usize = 96;

/// The data share instructions that are always for the GDS, and have no `gds` operand to say so.
const ALWAYS_GDS: &[&str] = &["DS_GWS_", "DS_ORDERED_COUNT", "_GS_REG_"];

impl Opcode {
    fn named(&self, parts: &[&str]) -> bool {
        parts.iter().any(|part| self.name.contains(part))
    }

    /// The name of the input that must be the same register as an output.
    fn tied_to(&self, output: usize) -> Option<&str> {
        let input = self.operands.iter().find(|operand| operand.tied == Some(output))?;
        Some(input.name.as_deref().unwrap_or(""))
    }

    fn effects(&self) -> Vec<&'static str> {
        let reads = |name| self.reads.iter().any(|own| own == name);
        let writes = |name| self.writes.iter().any(|own| own == name);
        let forks = self.named(&["_FORK", "S_CBRANCH_JOIN"]);
        let always_gds = self.named(ALWAYS_GDS);
        let ds_takes_m0 = always_gds || self.named(&["_ADDTID_", "DS_APPEND", "DS_CONSUME"]);
        let moves_data = self.is(LOAD | STORE);
        let relative = self.named(&["_MOVREL", "_SWAPREL"]);
        let masks = self.named(&["_SAVEEXEC_", "_WREXEC_"]);
        let stores = self.named(&["_STORE_", "DS_WRITE_"]) && !self.named(&["_ASYNC_", "_LDS_"]);
        let is_short = self.named(&["_BYTE_", "_SHORT_", "_B8_", "_B16_"]);
        let before_true16 = ["_vi", "_gfx9", "_gfx10"].iter().any(|end| self.name.ends_with(end));
        let flags = [
            ("READS_EXEC", reads("exec") || forks || relative && self.is(VALU)),
            ("READS_VCC", reads("vcc")),
            ("READS_SCC", reads("scc")),
            ("READS_M0", if self.is(DS) { ds_takes_m0 } else { reads("m0") }),
            ("READS_FLAT_SCRATCH", reads("flat_scr")),
            ("WRITES_EXEC", writes("exec") || forks),
            ("WRITES_VCC", writes("vcc") || self.named(&["V_CMP"]) && self.named(&["_sdwa_vi"])),
            ("WRITES_SCC", writes("scc") && !self.named(&["S_SETVSKIP"])),
            ("WRITES_M0", writes("m0")),
            ("MASK_OF_32", masks && self.named(&["_B32"])),
            ("MASK_OF_64", masks && self.named(&["_B64"])),
            ("DATA_SHARE", self.is(DS) && moves_data && !ds_takes_m0),
            ("GDS_BIT", self.has("gds")),
            ("FIRST_IS_OUTPUT", self.named(&["_MOVRELD_", "_MOVRELSD_", "S_SUBVECTOR_LOOP"])),
            ("INDEXED_OUTPUT", relative && !self.named(&["_MOVRELS_"])),
            ("STORES_LOW", stores && is_short && !self.named(&["_D16_HI"])),
            ("STORES_HIGH", stores && self.named(&["_D16_HI"])),
            ("DPP16", self.has("dpp_ctrl") && self.tied_to(0) == Some("old")),
            ("SDWA", self.has("src0_sel")),
            ("PACKED", self.name.starts_with("V_PK_") && self.has("op_sel_hi")),
            ("PACKED_MOVE", self.named(&["V_PK_MOV_B32"])),
            (
                "SELECTS_HALF",
                before_true16
                    && self.has("op_sel")
                    && !self.has("op_sel_hi")
                    && self.named(&["16"])
                    && !self.named(&["32", "_CVT_", "_INTERP_", "_PK_"]),
            ),
            ("MAY_FAIL", self.is(IMAGE) && self.has("tfe") && self.gives_data()),
            ("SENDS_DATA", self.is(BUFFER | IMAGE) && self.sends_data()),
            ("RETURNS_IF_ASKED", self.is(IMAGE) && self.is(RETURNS)),
            ("SETS_MSBS", self.named(&["S_SET_VGPR_MSB"])),
            ("SETS_REGISTER", self.named(&["S_SETREG_IMM32"])),
        ];
        flags.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
    }

    /// Whether it is a load: an atomic's output has another name.
    fn gives_data(&self) -> bool {
        self.is_output(0) && self.operands[0].name.as_deref() == Some("vdata")
    }

    /// Whether a vector memory instruction takes data from VGPRs.
    fn sends_data(&self) -> bool {
        self.is(ATOMIC) || self.is(STORE) && !self.is(LOAD)
    }

    /// In gfx12's names, which are the finest.
    fn counters(&self) -> Vec<&'static str> {
        let writes_back = self.named(&["GLOBAL_WB"]);
        let stores = self.sends_data() && !self.is(RETURNS) || writes_back;
        let vector = self.is(VM) && !self.is(SAMPLE | BVH);
        // LLVM marks loads into the LDS for this counter too, but they report only as loads.
        let reaches_lds = self.is(DS) || self.is(FLAT) && !self.is(VALU);
        let in_memory = self.is(BUFFER | IMAGE);
        let answered = ["S_SENDMSG", "_ISFIRST", "S_GET_BARRIER_STATE", "S_BARRIER_LEAVE"];
        let counters = [
            ("LOADS", vector && !stores),
            ("STORES", vector && stores),
            ("SAMPLES", self.is(SAMPLE)),
            ("RAYS", self.is(BVH)),
            ("SHARES", self.is(LGKM) && reaches_lds),
            ("SCALARS", self.is(LGKM) && self.is(SMEM) || self.named(&answered)),
            ("EXPORTS", self.is(EXP) && !in_memory || self.named(ALWAYS_GDS)),
            ("COPIES", self.writes.iter().any(|it| it == "asynccnt") && !self.named(&["S_WAIT_"])),
            ("TENSORS", self.is(TENSOR)),
            (
                "ADDRESSES",
                self.is(SMEM) || self.is(VM) && !writes_back && !self.named(&["GLOBAL_INV"]),
            ),
        ];
        counters.into_iter().filter_map(|(counter, holds)| holds.then_some(counter)).collect()
    }

    /// What becomes of the first output, or of the later ones.
    fn output(&self, index: usize) -> &'static str {
        let (tied, first) = (self.tied_to(index), index == 0);
        let passes_through = self.has("vdst_in") || self.has("vdata_in");
        let updates = ["S_BITSET", "S_SUBVECTOR_LOOP", "V_PK_FMAC_F16"];
        let merges = ["S_CMOV", "V_CVT_PKACCUM", "_LOAD_BLOCK", "_TFE_"];
        match tied {
            Some(_) if self.named(&["_SWAP_B", "_SWAPREL"]) => "Updated",
            Some(_) if self.named(&["_CMPSWAP", "_FCMPSWAP"]) => "Exchanged",
            Some(_) if self.is(ATOMIC) || !first => "Updated",
            _ if !first => "Written",
            _ if self.is(LOAD) && self.named(&["_D16_HI"]) => "LoadedHigh",
            _ if self.is(LOAD) && self.named(&["_D16"]) && passes_through => "LoadedLow",
            _ if self.named(&["_MIXHI_"]) => "High",
            _ if self.named(&["_MIXLO_"]) => "Low",
            _ if self.named(&updates) => "Updated",
            _ if passes_through || self.is_output(0) && self.named(&merges) => "Merged",
            Some("old") | None => "Written",
            Some(_) if self.named(&["V_CVT_"]) => "Merged",
            Some(_) => "Updated",
        }
    }

    fn is_output(&self, index: usize) -> bool {
        self.operands.get(index).is_some_and(|operand| operand.is_output)
    }

    fn exit(&self) -> &'static str {
        match () {
            _ if self.is(CONDITIONAL) || self.named(&["_FORK", "S_CBRANCH_JOIN"]) => "Conditional",
            _ if self.named(&["S_SETPC", "S_SET_PC"]) => "JumpToRegister",
            _ if self.named(&["S_ADD_PC"]) => "JumpBySource",
            _ if self.is(BRANCH) => "Jump",
            _ if self.is(CALL) => "Call",
            _ if self.named(&["S_RFE"]) => "Return",
            _ if self.is(RETURN) || self.named(&["V_ILLEGAL"]) => "End",
            _ => "Next",
        }
    }

    fn effect(&self) -> String {
        let union =
            |names: Vec<&str>| if names.is_empty() { "0".into() } else { names.join(" | ") };
        let (flags, counters) = (union(self.effects()), union(self.counters()));
        let (first, later, exit) = (self.output(0), self.output(1), self.exit());
        format!(
            "Effect {{ flags: {flags}, counters: {counters}, outputs: [{first}, {later}], \
             exit: {exit} }}"
        )
    }
}

pub fn write() {
    let (mut rows, mut column) = (Vec::<(String, &str)>::new(), Vec::new());
    for real in &OPCODES[first_real()..] {
        let row = real.effect();
        let place = rows.iter().position(|(known, _)| *known == row).unwrap_or_else(|| {
            rows.push((row, &real.name));
            rows.len() - 1
        });
        column.push(u8::try_from(place + usize::from(FIRST_CHARACTER)).expect("few rows"));
    }

    let mut text = "//! What each real opcode does besides naming its operands.\n\n\
                    use crate::isa::rows::effect::{Effect, Exit::*, Output::*, flag::*, work::*};\n"
        .to_owned();
    let (count, reals) = (rows.len(), column.len());
    writeln!(text, "\n/// Each distinct set of effects.").unwrap();
    writeln!(text, "pub(crate) static EFFECTS: [Effect; {count}] = [").unwrap();
    for ((row, user), character) in rows.iter().zip(FIRST_CHARACTER..) {
        writeln!(text, "{row}, // {} {user}", character.escape_ascii()).unwrap();
    }
    writeln!(text, "];\n\n/// The character that stands for row 0.").unwrap();
    writeln!(text, "pub(crate) const FIRST_CHARACTER: u8 = {FIRST_CHARACTER};").unwrap();
    writeln!(text, "\n/// Each real opcode's row, as a string, which compiles faster than a list.")
        .unwrap();
    writeln!(text, "pub(crate) static EFFECT_OF: [u8; {reals}] = *b\"\\").unwrap();
    for line in column.chunks(CHARACTERS_PER_LINE) {
        writeln!(text, "{}\\", line.escape_ascii()).unwrap();
    }
    text.push_str("\";\n");
    crate::output::put("src/isa/tables/effects.rs", &text);
}
