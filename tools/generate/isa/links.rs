//! The maps between pseudo and real opcodes.

use super::model::{FAMILIES, LOWERINGS, OPCODES, Opcode, first_real};
use super::sheet::{Distinct, Sheet, array};

pub fn write() {
    let (pseudos, reals) = OPCODES.split_at(first_real());
    let (mut patterns, mut origins, mut pattern_of) = (Distinct::new(), Vec::new(), Vec::new());
    for Opcode { reals, name, .. } in pseudos {
        let origin = reals.iter().flatten().min().map_or(0, |first| first - 1);
        let steps = reals.iter().map(|real| real.map_or(0, |real| real - origin));
        pattern_of.push(patterns.place(array(steps), name));
        origins.push(origin);
    }
    let pseudo_of = Vec::from_iter(reals.iter().map(|real| real.pseudo.unwrap_or(0)));

    let mut sheet = Sheet::new("links", "The maps between pseudo and real opcodes.", &[]);
    let about = format!(
        "The step from a pseudo's origin to its real opcode, or 0 for none.\n\
         /// First in each encoding family: {}.\n/// Then as lowered for: {}.",
        *FAMILIES,
        LOWERINGS.join(" "),
    );
    sheet.rows(&about, "STEPS", &format!("[u16; {}]", pseudos[0].reals.len()), &patterns.rows);
    sheet.column("Each pseudo's row of steps.", "STEPS_OF", &pattern_of);
    sheet.column("The opcode before a pseudo's first real one.", "ORIGIN_OF", &origins);
    sheet.column("Each real opcode's pseudo, or 0 for none.", "PSEUDO_OF", &pseudo_of);
    sheet.finish();
}
