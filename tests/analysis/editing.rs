//! A function whose instructions can be deleted, replaced and inserted, with its branches kept.

use amdgpu_target::Subtarget;
use amdgpu_target::analysis::{Edit, Finding};
use amdgpu_target::isa::Decoder;

#[derive(Clone)]
pub struct Line {
    pub address: u64,
    /// What goes between its label and itself.
    inserted: Vec<u8>,
    pub bytes: Vec<u8>,
    /// The line that it branches to.
    pub target: Option<usize>,
}

#[derive(Clone)]
pub struct Editable(pub Vec<Line>);

impl Editable {
    pub fn new(code: &[u8], subtarget: &Subtarget) -> Editable {
        let steps = Decoder::new(subtarget).unwrap().instructions(code, 0);
        let all =
            Vec::from_iter(steps.map(|step| step.unwrap().instruction().expect("an instruction")));
        let line_at = |address| all.binary_search_by_key(&address, |it| it.address()).unwrap();
        let lines = all.iter().map(|it| Line {
            address: it.address(),
            inserted: Vec::new(),
            bytes: it.bytes().to_vec(),
            target: it.branch_target().map(line_at),
        });
        Editable(lines.collect())
    }

    /// Makes the fix of a finding about the code that this was made from.
    pub fn apply(&mut self, finding: &Finding) {
        let fix = finding.fix.as_ref().expect("a fix");
        for address in finding.repeats.iter().chain([&finding.address]) {
            let line = self.0.iter_mut().find(|line| line.address == *address).unwrap();
            match fix.edit() {
                Edit::Insert => line.inserted.extend(fix.code()),
                _ => line.bytes = fix.code().to_vec(),
            }
        }
    }

    pub fn code(&self) -> Vec<u8> {
        let (mut code, mut starts) = (Vec::new(), Vec::new());
        for line in &self.0 {
            starts.push(code.len());
            code.extend([&line.inserted[..], &line.bytes].concat());
        }
        for (line, start) in self.0.iter().zip(&starts) {
            if let Some(target) = line.target {
                let at = start + line.inserted.len();
                let words = (starts[target] as i64 - at as i64 - 4) / 4;
                code[at..at + 2].copy_from_slice(&(words as i16).to_le_bytes());
            }
        }
        code
    }
}
