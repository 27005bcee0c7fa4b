//! One kernel's counts.

use std::borrow::Cow;
use std::io::{self, Write};

use amdgpu_target::host::{CodeSummary, DistinctWait, Mix};
use amdgpu_target::isa::{Category, DecodeError};
use anyhow::{Context, Result};
use serde::Serialize;

use super::{Subject, View};
use crate::binary::Place;
use crate::text::push_json;

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    bundle: usize,
    target: &'a str,
    kernel: Cow<'a, str>,
    #[serde(flatten)]
    summary: &'a CodeSummary,
    demangled: &'a str,
}

pub fn heading(view: View, file: &str, out: &mut dyn Write) -> io::Result<()> {
    match view {
        View::Table => {
            let mix: String =
                Mix::categories().map(|it| format!("{}\t", column_name(it))).collect();
            writeln!(out, "{file}TARGET\tINSTRUCTIONS\t{mix}UNKNOWN\tCOUNTER WAITS\tFULL\tKERNEL")
        }
        View::WaitTable => writeln!(out, "{file}TARGET\tTIMES\tWAITS FOR\tFULL\tKERNEL"),
        View::Records | View::Listing | View::ListingRecords => Ok(()),
    }
}

fn column_name(category: Category) -> String {
    match category {
        Category::ScalarMemory => "SMEM".to_owned(),
        Category::VectorMemory => "VMEM".to_owned(),
        _ => category.name().to_uppercase(),
    }
}

pub fn write(
    place: &Place,
    subject: &Subject,
    kernel: &str,
    view: View,
    out: &mut Vec<u8>,
) -> Result<Option<DecodeError>> {
    let summary = CodeSummary::new(subject.code, &subject.subtarget).context("no decoder")?;
    let (file, target) = (&place.file_cell, &place.target);
    match view {
        View::Table => {
            write!(out, "{file}{target}\t{}\t", summary.instructions)?;
            Mix::categories().try_for_each(|it| write!(out, "{}\t", summary.mix.count(it)))?;
            let CodeSummary { unknown_words, waits, full_waits, .. } = summary;
            writeln!(out, "{unknown_words}\t{waits}\t{full_waits}\t{kernel}")?;
        }
        View::WaitTable => {
            for &DistinctWait { times, full, wait, .. } in &summary.distinct_waits {
                let (text, full) =
                    (wait.describe(&subject.subtarget), if full { "yes" } else { "no" });
                writeln!(out, "{file}{target}\t{times}\t{text}\t{full}\t{kernel}")?;
            }
        }
        _ => {
            let (bundle, name) = (place.bundle, String::from_utf8_lossy(subject.name.as_bytes()));
            push_json(
                out,
                &Record {
                    file: place.file,
                    bundle,
                    target,
                    kernel: name,
                    summary: &summary,
                    demangled: kernel,
                },
            )?;
            out.push(b'\n');
        }
    }
    Ok(summary.cut)
}
