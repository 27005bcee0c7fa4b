//! Where the verifier and LLVM 22 rightly differ. The manual's page on spacing lists the same.

use std::collections::BTreeSet;

use amdgpu_target::analysis::{Check, Finding, Verifier};
use amdgpu_target::isa::{Access, AccessKind, Disassembler, FullInstruction};
use amdgpu_target::operand::{Depctr, DepctrField};
use amdgpu_target::{Generation, Subtarget};

use super::mutants::is_guard;
use crate::subtarget;

/// Why an error in LLVM 22's own output is a true one.
pub fn llvms_fault(error: &Finding, code: &[u8], target: &Subtarget) -> Option<&'static str> {
    let disassembler = Disassembler::new(target).unwrap();
    let all = Vec::from_iter(
        disassembler.instructions(code, 0).map(|it| it.unwrap().instruction().unwrap()),
    );
    let place = |address| all.iter().position(|it| Some(it.instruction().address()) == address);
    let (cause, at) = (all[place(error.cause)?], place(Some(error.address))?);
    let is_clean_on = |gpu| {
        let report = Verifier::new(&subtarget(gpu)).unwrap().verify(code, 0).unwrap();
        !report
            .errors()
            .any(|it| (it.cause, it.address, it.check) == (error.cause, error.address, error.check))
    };
    let writes_it = |it: &Access| {
        it.kind() == AccessKind::Write
            && error.register.is_some_and(|register| it.register().overlaps(register))
    };
    let is_transcendental =
        |it: &FullInstruction| it.opcode().vector_alu().is_some_and(|it| it.is_transcendental());
    let mut waits = all[..at]
        .iter()
        .rev()
        .map(|it| it.instruction())
        .take_while(|it| it.mnemonic().starts_with("s_wait") || it.mnemonic() == "v_nop");
    Some(match (target.gpu().name(), error.check) {
        ("gfx950", Check::StoreData) if is_clean_on("gfx942") => {
            "it leaves a wide store with an SGPR offset"
        }
        ("gfx9-4-generic", _) if is_clean_on("gfx942") => "it spaces gfx9-4-generic as gfx942",
        ("gfx1251", _) if is_clean_on("gfx1250") => "it spaces gfx1251 as gfx1250",
        ("gfx1250" | "gfx1251", Check::MatrixResult | Check::MatrixInput)
            if is_transcendental(&all[at]) =>
        {
            "it lets a transcendental follow a WMMA"
        }
        (_, Check::VaVdst) if !cause.accesses().iter().any(writes_it) => {
            "it lets a load overwrite a vector source"
        }
        (_, Check::LdsDirect) if is_transcendental(&cause) && !error.branches.is_empty() => {
            "it counts a direct load's wait on only one path"
        }
        (_, Check::VmVsrc) if waits.any(|it| it.wait_kind().is_some()) => {
            "it takes a wait for any counter as one for vm_vsrc"
        }
        _ => return None,
    })
}

/// A guard that was weakened, in MIR.
pub struct Place<'a> {
    pub body: &'a [String],
    pub line: usize,
    /// What took its place.
    pub weaker: &'a str,
    pub subtarget: &'a Subtarget,
}

pub fn opcode(line: &str) -> &str {
    line.rsplit(" = ").next().and_then(|it| it.split(' ').next()).unwrap_or_default()
}

/// Whether it was in the program before LLVM added to it.
fn is_work(line: &str) -> bool {
    let is_added = ["S_WAIT", "S_SETREG_IMM32", "S_SETPRIO"].iter().any(|it| line.starts_with(it));
    !line.is_empty() && !is_guard(line) && !is_added
}

fn wait(line: &str) -> Option<Depctr> {
    Some(Depctr::from_bits(line.strip_prefix("S_WAITCNT_DEPCTR ")?.parse().ok()?))
}

/// `line` with no wait for the field called `name`, if it is an `s_waitcnt_depctr`.
pub fn loosened(line: &str, name: &str, subtarget: &Subtarget) -> String {
    let looser = wait(line).and_then(|wait| {
        let (field, _) = wait.counts(subtarget).find(|it| it.0.name() == name)?;
        wait.with_count(field, field.max())
    });
    looser.map_or_else(String::new, |it| format!("S_WAITCNT_DEPCTR {}", it.bits()))
}

impl Place<'_> {
    /// The guards of its kind at the same place in `body`: for `s_waitcnt_depctr`, the lowest count of
    /// the field that was loosened.
    pub fn like_it(&self, body: &[String]) -> Vec<String> {
        let gap = self.body[..self.line].iter().filter(|it| is_work(it)).count();
        let guards = body.split(|it| is_work(it)).nth(gap).unwrap().iter();
        match self.field() {
            Some(field) => {
                let counts = guards.filter_map(|it| wait(it)).map(|it| it.count(field));
                vec![counts.fold(field.max(), u8::min).to_string()]
            }
            None => {
                guards.filter(|it| opcode(it) == opcode(&self.body[self.line])).cloned().collect()
            }
        }
    }

    /// The field of `s_waitcnt_depctr` that was loosened.
    fn field(&self) -> Option<DepctrField> {
        let (old, new) = (wait(&self.body[self.line])?, wait(self.weaker)?);
        old.counts(self.subtarget).find(|&(field, count)| new.count(field) != count).map(|it| it.0)
    }

    fn count(
        &self,
        lines: impl std::slice::SliceIndex<[String], Output = [String]>,
        text: &str,
    ) -> usize {
        self.body[lines].iter().filter(|it| it.contains(text)).count()
    }

    fn has_loop(&self) -> bool {
        let goes_back = |line: usize| {
            let target = self.body[line].split_once('%')?.1.split(',').next()?;
            self.body[..line].iter().find(|it| it.strip_suffix(':') == Some(target))
        };
        (0..self.body.len()).any(|line| goes_back(line).is_some())
    }

    /// Whether the program has a load, or work for two units of one counter of expert mode.
    fn is_mixed(&self) -> bool {
        let unit = |line: &String| match opcode(line) {
            it if it.starts_with("V_NOP")
                || !it.starts_with("V_") && it.starts_with(['S', 'b']) =>
            {
                None
            }
            it if it.starts_with("V_") => Some((
                it.contains("F64") || it.contains("WMMA"),
                it.contains("RCP") || it.contains("WMMA"),
                "V",
            )),
            it => Some((
                line.contains(" = "),
                false,
                ["DS", "GLOBAL", "BUFFER"]
                    .into_iter()
                    .find(|unit| it.starts_with(unit))
                    .unwrap_or(""),
            )),
        };
        let units = BTreeSet::from_iter(self.body.iter().filter_map(unit));
        let vectors = units.iter().filter(|it| it.2 == "V").count();
        vectors > 1 || units.len() - vectors > 1 || units.iter().any(|it| it.2 != "V" && it.0)
    }
}

/// Why LLVM may have a guard that no hazard needs.
pub fn excuse(place: &Place) -> Option<&'static str> {
    use DepctrField::*;
    let Place { body, line, subtarget, .. } = *place;

    let last = body[..line].iter().rfind(|it| is_work(it)).unwrap();
    let next = body[line + 1..].iter().find(|it| is_work(it)).unwrap();
    let starts = |line: &str, starts: &[&str]| starts.iter().any(|it| opcode(line).starts_with(it));
    let is_doubled =
        [line - 1, line + 1].iter().any(|&it| body[it].starts_with("S_WAITCNT_DEPCTR"));
    let (guard, field, is_gfx125) =
        (opcode(&body[line]), place.field(), subtarget.gpu().name().starts_with("gfx125"));
    let written = last.split_once(" = ").map_or("$vcc", |it| it.0);
    let reads_it = next.rsplit(" = ").next().unwrap().contains(&format!("{written},"))
        && opcode(last).starts_with("S_") == (field == Some(SaSdst))
        && (opcode(next).starts_with("V_") || field == Some(SaSdst))
        && !next.contains("implicit-def $vcc");
    let is_rdna =
        subtarget.generation().at_least(Generation::Gfx11) && !body[line].contains("killed");
    let result = next.split_once(" = ").map_or("none", |it| it.0);
    let writes_its_result = body
        .iter()
        .filter(|it| it.starts_with(&format!("{result} = V_")) || it.contains("_F64_"))
        .count()
        > 1;
    Some(match field {
        None if guard.contains("_NOP")
            && place.count(.., "MFMA") + place.count(.., "WMMA") > 1
            && place.count(..line, "bb.") > 1 =>
        {
            "after a join it measures from another matrix instruction"
        }
        None if guard.starts_with("V_NOP")
            && starts(next, &["S_SETREG"])
            && !starts(last, &["V_"]) =>
        {
            ALWAYS
        }
        Some(_)
            if is_gfx125
                && starts(next, &["S_GETREG"])
                && (last.starts_with("bb.") || is_doubled) =>
        {
            ALWAYS
        }
        Some(VmVsrc) if [last, next].iter().any(|it| it.contains("ASYNC_BARRIER")) => {
            let is_needed = starts(next, &["DS_ATOMIC"])
                && starts(last, &["DS_", "GLOBAL", "FLAT", "BUFFER"])
                || starts(last, &["DS_ATOMIC"])
                    && !starts(next, &["bb.", "S_CBRANCH", "S_ENDPGM", "S_SENDMSG "]);
            (is_doubled || !is_needed).then_some(ALWAYS)?
        }
        Some(VaSdst) if next.contains("scratch_base") => {
            "it waits for both kinds of write before the scratch base"
        }
        Some(SaSdst | VaSdst | VaVcc)
            if subtarget.generation() == Generation::Gfx11 && !reads_it =>
        {
            "it waits after a mask is rewritten, whether or not that is read"
        }
        Some(VaSdst)
            if subtarget.generation() == Generation::Gfx12
                && !reads_it
                && place.count(.., "S_MOV_B32 $sgpr") + place.count(.., "S_ADD_U32") > 0 =>
        {
            "it lets only some scalar reads end a vector write's hazard"
        }
        Some(SaSdst)
            if starts(next, &["V_CMPX"])
                && body[..line]
                    .iter()
                    .rev()
                    .take_while(|it| !it.starts_with("bb."))
                    .any(|it| it.contains("V_READFIRSTLANE")) =>
        {
            "it does not count a lane's read as a vector write of an SGPR"
        }
        Some(VaVdst | VmVsrc) if place.count(..3, "S_SETREG_IMM32") > 0 && place.is_mixed() => {
            "in expert mode it does not rely on the order within a unit, or on a finished load"
        }
        Some(VaVdst | VmVsrc) if place.count(..3, "S_SETREG_IMM32") > 0 && place.has_loop() => {
            "in expert mode it keeps a count from an early pass over a loop"
        }
        Some(VaVdst) | None
            if is_rdna
                && (opcode(next).ends_with("_dpp") || starts(next, &["V_PERMLANE"]))
                && writes_its_result =>
        {
            "it takes the destination of DPP or a permlane for a source"
        }
        Some(VaVdst) if place.count(.., "LDS_PARAM_LOAD 0, 0, 0,") > 0 && starts(next, &["V_"]) => {
            "it does not heed a direct load's own wait"
        }
        _ => return None,
    })
}

const ALWAYS: &str = "it guards an instruction of gfx12.5 whatever is around it";
