//! `scan`.

use anyhow::Result;

use crate::output::{Answer, Output};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args, _: &mut Output) -> Result<Answer> {
    anyhow::bail!("scan is not built yet")
}
