//! One job's cost on both sides.

use std::env;

use crate::frame::callgrind::{self, Counted};
use crate::frame::{self, Area, Entry, Llvm};

/// Instructions per item.
pub struct Figure {
    pub entry: Entry,
    pub ours: f64,
    pub llvm: Option<f64>,
    difference: Option<String>,
}

impl Figure {
    pub fn measure(entry: Entry) -> Figure {
        let (id, job, inputs) = (entry.id(), entry.job, entry.inputs());
        let per_item = |side: &Counted| match side.instructions[..] {
            [total] => total as f64 / inputs.len() as f64,
            _ => panic!("{id} must call `each` or `measure` once on each side"),
        };
        let program = env::current_exe().expect("this program");
        let ours = callgrind::count(&id, frame::COUNTED, &program, &[frame::RUN_JOB, &id], "");
        let llvm = (!matches!(job.llvm, Llvm::Absent)).then(|| {
            let peer = llvm_oracle::build(&format!("benches/peer/{}.cpp", entry.area.name));
            let (label, input) = (format!("{id}.llvm"), inputs.join("\n") + "\n");
            callgrind::count(&label, "counted", &peer, &[job.name, job.argument], &input)
        });
        let difference = match (job.llvm, &llvm) {
            (Llvm::SameAnswers { .. }, Some(llvm)) => {
                first_difference(&inputs, &ours.answers, &llvm.answers)
            }
            _ => None,
        };
        Figure { entry, ours: per_item(&ours), llvm: llvm.as_ref().map(per_item), difference }
    }

    pub fn ratio(&self) -> Option<f64> {
        self.llvm.map(|llvm| llvm / self.ours)
    }

    pub fn least_ratio(&self) -> Option<f64> {
        match self.entry.job.llvm {
            Llvm::Absent => None,
            Llvm::SameAnswers { least_ratio } | Llvm::OtherAnswers { least_ratio } => {
                Some(least_ratio)
            }
        }
    }

    /// Ours, our limit, LLVM's, the ratio and the least ratio.
    pub fn cells(&self) -> [String; 5] {
        [Some(self.ours), Some(self.entry.job.limit), self.llvm, self.ratio(), self.least_ratio()]
            .map(|value| value.map_or("-".to_owned(), rounded))
    }

    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::from_iter(self.difference.clone());
        if self.ours > self.entry.job.limit {
            faults.push(format!("{:.3} instructions an item is past its limit", self.ours));
        }
        if let Some((ratio, least)) = self.ratio().zip(self.least_ratio())
            && ratio < least
        {
            faults.push(format!("the ratio is {ratio:.2}, and must be at least {least}"));
        }
        faults
    }
}

pub fn by_area(figures: &[Figure]) -> impl Iterator<Item = (&'static Area, &[Figure])> {
    let areas = figures.chunk_by(|a, b| a.entry.area.name == b.entry.area.name);
    areas.map(|figures| (figures[0].entry.area, figures))
}

/// At least three significant digits, or two below one.
pub fn rounded(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

fn first_difference(inputs: &[String], ours: &[String], llvm: &[String]) -> Option<String> {
    if ours.is_empty() || ours.len() != llvm.len() {
        return Some(format!("we give {} answers and LLVM gives {}", ours.len(), llvm.len()));
    }
    let index = ours.iter().zip(llvm).position(|(ours, llvm)| ours != llvm)?;
    let input = inputs.get(index).map_or("", String::as_str);
    Some(format!("for {input:?} we answer {:?} and LLVM {:?}", ours[index], llvm[index]))
}
