//! Prints a line for each public item in the rustdoc JSON file that is named, for `.ci/checks/api`.

use std::env;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let json = env::args().nth(1).ok_or("name a file of rustdoc's JSON")?;
    let builder = public_api::Builder::from_rustdoc_json(json);
    print!("{}", builder.omit_blanket_impls(true).omit_auto_trait_impls(true).build()?);
    Ok(())
}
