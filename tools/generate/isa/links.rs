//! The maps between pseudo and real opcodes.

use super::census::{Census, LOWERINGS, ask};
use super::sheet::{Distinct, Sheet, array};

pub fn write(census: &Census) {
    let (mut patterns, mut origins, mut pattern_of) = (Distinct::new(), Vec::new(), Vec::new());
    for (reals, name) in census.reals.iter().zip(&census.names) {
        let origin = reals.iter().flatten().min().map_or(0, |first| first - 1);
        let steps = reals.iter().map(|real| real.map_or(0, |real| real - origin));
        pattern_of.push(patterns.place(array(steps), name));
        origins.push(origin);
    }
    let (pseudos, reals) = (0..census.first_real, census.first_real..census.names.len());
    let pseudo_of: Vec<usize> =
        reals.clone().map(|real| census.pseudo[real].unwrap_or(0)).collect();

    let mut sheet = Sheet::new("links", "The maps between pseudo and real opcodes.", &[]);
    let about = format!(
        "The step from a pseudo's origin to its real opcode, or 0 for none.\n\
         /// First in each encoding family: {}.\n/// Then as lowered for: {}.",
        ask(&["families".to_owned()]).concat(),
        LOWERINGS.join(" "),
    );
    sheet.rows(&about, "STEPS", &format!("[u16; {}]", census.reals[0].len()), &patterns.rows);
    sheet.column("Each pseudo's row of steps.", "STEPS_OF", census, pseudos.clone(), &pattern_of);
    sheet.column(
        "The opcode before a pseudo's first real one.",
        "ORIGIN_OF",
        census,
        pseudos,
        &origins,
    );
    sheet.column(
        "Each real opcode's pseudo, or 0 for none.",
        "PSEUDO_OF",
        census,
        reals,
        &pseudo_of,
    );
    sheet.finish();
}
