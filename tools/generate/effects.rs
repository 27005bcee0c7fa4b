//! Writes `src/isa/tables/effects.rs`: what each real opcode does besides naming its operands.
//!
//! It starts from LLVM's instruction descriptions. They serve a compiler, which never emits some
//! instructions and adds operands to others later, so they are corrected here by the opcode's name,
//! from AMD's ISA guides. `docs/differences.md` lists the corrections.

use std::fmt::Write;

/// The characters that stand for rows 0, 1, 2 and so on start here, past the quotation mark.
const FIRST_CHARACTER: u8 = b'#';
const CHARACTERS_PER_LINE: usize = 96;

/// The data share instructions that are always for the GDS, and have no `gds` operand to say so.
const ALWAYS_GDS: &[&str] = &["DS_GWS_", "DS_ORDERED_COUNT", "_GS_REG_"];

/// An opcode as the oracle's question `descriptions` gives it.
struct Description<'a> {
    name: &'a str,
    reads: Vec<&'a str>,
    writes: Vec<&'a str>,
    marks: Vec<&'a str>,
    operands: Vec<&'a str>,
}

impl<'a> Description<'a> {
    fn parse(text: &'a str) -> Description<'a> {
        let (name, rest) = text.split_once(' ').expect("a name");
        let mut lists = rest.split('/').map(|list| list.split(',').collect());
        let mut list = || lists.next().expect("four lists");
        Description { name, reads: list(), writes: list(), marks: list(), operands: list() }
    }

    fn is(&self, mark: &str) -> bool {
        self.marks.contains(&mark)
    }

    fn named(&self, parts: &[&str]) -> bool {
        parts.iter().any(|part| self.name.contains(part))
    }

    fn has(&self, operand: &str) -> bool {
        self.operands.iter().any(|own| own.split(['!', '=']).next() == Some(operand))
    }

    /// The name of the input that must be the same register as an output.
    fn tied_to(&self, output: usize) -> Option<&str> {
        self.operands.iter().find_map(|operand| operand.strip_suffix(&format!("={output}")))
    }

    fn flags(&self) -> Vec<&'static str> {
        let (reads, writes) = (|it| self.reads.contains(&it), |it| self.writes.contains(&it));
        let forks = self.named(&["_FORK", "S_CBRANCH_JOIN"]);
        let always_gds = self.named(ALWAYS_GDS);
        let ds_takes_m0 = always_gds || self.named(&["_ADDTID_", "DS_APPEND", "DS_CONSUME"]);
        let moves_data = self.is("load") || self.is("store");
        let relative = self.named(&["_MOVREL", "_SWAPREL"]);
        let masks = self.named(&["_SAVEEXEC_", "_WREXEC_"]);
        let stores = self.named(&["_STORE_", "DS_WRITE_"]) && !self.named(&["_ASYNC_", "_LDS_"]);
        let is_short = self.named(&["_BYTE_", "_SHORT_", "_B8_", "_B16_"]);
        let before_true16 = ["_vi", "_gfx9", "_gfx10"].iter().any(|end| self.name.ends_with(end));
        let flags = [
            ("READS_EXEC", reads("exec") || forks || relative && self.is("valu")),
            ("READS_VCC", reads("vcc")),
            ("READS_SCC", reads("scc")),
            ("READS_M0", if self.is("ds") { ds_takes_m0 } else { reads("m0") }),
            ("READS_FLAT_SCRATCH", reads("flat_scr")),
            ("WRITES_EXEC", writes("exec") || forks),
            ("WRITES_VCC", writes("vcc") || self.named(&["V_CMP"]) && self.named(&["_sdwa_vi"])),
            ("WRITES_SCC", writes("scc") && !self.named(&["S_SETVSKIP"])),
            ("WRITES_M0", writes("m0")),
            ("MASK_OF_32", masks && self.named(&["_B32"])),
            ("MASK_OF_64", masks && self.named(&["_B64"])),
            ("DATA_SHARE", self.is("ds") && moves_data && !ds_takes_m0),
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
            ("MAY_FAIL", self.is("image") && self.has("tfe") && self.operands[0] == "vdata!"),
            ("SENDS_DATA", (self.is("buffer") || self.is("image")) && self.sends_data()),
            ("RETURNS_IF_ASKED", self.is("image") && self.is("returns")),
            ("SETS_MSBS", self.named(&["S_SET_VGPR_MSB"])),
            ("SETS_REGISTER", self.named(&["S_SETREG_IMM32"])),
        ];
        flags.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
    }

    /// Whether a vector memory instruction takes data from VGPRs.
    fn sends_data(&self) -> bool {
        self.is("atomic") || self.is("store") && !self.is("load")
    }

    /// In gfx12's names, which are the finest.
    fn counters(&self) -> Vec<&'static str> {
        let writes_back = self.named(&["GLOBAL_WB"]);
        let stores = self.sends_data() && !self.is("returns") || writes_back;
        let vector = self.is("vm") && !self.is("sample") && !self.is("bvh");
        // LLVM marks loads into the LDS for this counter too, but they report only as loads.
        let reaches_lds = self.is("ds") || self.is("flat") && !self.is("valu");
        let in_memory = self.is("buffer") || self.is("image");
        let answered = ["S_SENDMSG", "_ISFIRST", "S_GET_BARRIER_STATE", "S_BARRIER_LEAVE"];
        let counters = [
            ("LOADS", vector && !stores),
            ("STORES", vector && stores),
            ("SAMPLES", self.is("sample")),
            ("RAYS", self.is("bvh")),
            ("SHARES", self.is("lgkm") && reaches_lds),
            ("SCALARS", self.is("lgkm") && self.is("smem") || self.named(&answered)),
            ("EXPORTS", self.is("exp") && !in_memory || self.named(ALWAYS_GDS)),
            ("COPIES", self.writes.contains(&"asynccnt") && !self.named(&["S_WAIT_"])),
            ("TENSORS", self.is("tensor")),
            (
                "ADDRESSES",
                self.is("smem") || self.is("vm") && !writes_back && !self.named(&["GLOBAL_INV"]),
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
            Some(_) if self.is("atomic") || !first => "Updated",
            _ if !first => "Written",
            _ if self.is("load") && self.named(&["_D16_HI"]) => "LoadedHigh",
            _ if self.is("load") && self.named(&["_D16"]) && passes_through => "LoadedLow",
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
        self.operands.get(index).is_some_and(|operand| operand.ends_with('!'))
    }

    fn exit(&self) -> &'static str {
        match () {
            _ if self.is("conditional") || self.named(&["_FORK", "S_CBRANCH_JOIN"]) => {
                "Conditional"
            }
            _ if self.named(&["S_SETPC", "S_SET_PC"]) => "JumpToRegister",
            _ if self.named(&["S_ADD_PC"]) => "JumpBySource",
            _ if self.is("branch") => "Jump",
            _ if self.is("call") => "Call",
            _ if self.named(&["S_RFE"]) => "Return",
            _ if self.is("return") || self.named(&["V_ILLEGAL"]) => "End",
            _ => "Next",
        }
    }

    fn row(&self) -> String {
        let union =
            |names: Vec<&str>| if names.is_empty() { "0".into() } else { names.join(" | ") };
        let (flags, counters) = (union(self.flags()), union(self.counters()));
        let (first, later, exit) = (self.output(0), self.output(1), self.exit());
        format!(
            "Effect {{ flags: {flags}, counters: {counters}, outputs: [{first}, {later}], \
             exit: {exit} }}"
        )
    }
}

pub fn write() {
    let answer = llvm_oracle::ask("instructions/effects", &["descriptions".to_owned()]).concat();
    let reals = answer.split(';').map(Description::parse).skip_while(|it| it.is("pseudo"));
    let (mut rows, mut column) = (Vec::<(String, &str)>::new(), Vec::new());
    for real in reals {
        let row = real.row();
        let place = rows.iter().position(|(known, _)| *known == row).unwrap_or_else(|| {
            rows.push((row, real.name));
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
