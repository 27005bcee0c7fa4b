//! `--sort`, `--top` and `--all`: which rows are shown, and in what order.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::Value;

use crate::cli::input;
use crate::cli::output::{Output, SCREENFUL};
use crate::cli::text::{QUOTED, joined, push_json, shortened};

/// Words that stand for a JSON key or a sum of them, where the record has no such key itself.
const HEADINGS: &[(&str, &[&str])] = &[
    ("alloc", &["allocated_vgprs"]),
    ("bytes", &["size"]),
    ("counter_waits", &["waits"]),
    ("draining", &["draining_waits"]),
    ("full", &["full_waits"]),
    ("group", &["workgroup"]),
    ("lanes", &["wave_size"]),
    ("live", &["live_vgprs"]),
    ("loop_scratch", &["loop_scratch_instructions"]),
    ("name", &["demangled"]),
    ("named", &["named_vgprs"]),
    ("peak", &["peak_address"]),
    ("scratch", &["scratch_instructions"]),
    ("smem", &["scalar_memory"]),
    ("spills", &["vgpr_spills", "sgpr_spills"]),
    ("unknown", &["unknown_words"]),
    ("vmem", &["vector_memory"]),
];

#[derive(clap::Args)]
pub struct Order {
    /// Sort by a column or JSON key: the largest first, but the fewest waves, and text from A
    #[arg(long, value_name = "KEY", value_parser = key)]
    sort: Option<String>,

    /// Only the first N rows [default order: the fewest waves, or else the largest]
    #[arg(long, value_name = "N", value_parser = input::count)]
    top: Option<NonZeroUsize>,

    /// Print every row of a long table instead of a summary
    #[arg(long)]
    all: bool,
}

fn key(text: &str) -> Result<String> {
    Ok(text.trim().to_lowercase().replace(['-', ' '], "_").replace("mix.", ""))
}

/// The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Few(u64),
    Many(Reverse<u64>),
    Text(String),
    Missing,
}

fn rank(record: &impl Serialize, key: &str) -> Result<Rank> {
    let Value::Object(mut fields) = serde_json::to_value(record)? else { return Ok(Rank::Missing) };
    if let Some(Value::Object(mix)) = fields.remove("mix") {
        fields.extend(mix);
    }
    fields.retain(|_, value| !value.is_array() && !value.is_object());
    let own = [key];
    let heading = HEADINGS.iter().find(|it| it.0 == key && !fields.contains_key(key));
    let values = heading.map_or(&own[..], |it| it.1).iter().map(|key| fields.get(*key));
    let values: Vec<_> = values.collect::<Option<_>>().with_context(|| {
        format!(
            "cannot sort by `{}`; the keys are {}",
            shortened(key, QUOTED),
            joined(fields.keys())
        )
    })?;
    let sum =
        values.iter().map(|it| it.as_u64().or(it.as_bool().map(u64::from))).sum::<Option<u64>>();
    Ok(match (sum, values[0]) {
        (Some(waves), _) if key == "waves" => Rank::Few(waves),
        (Some(count), _) => Rank::Many(Reverse(count)),
        (_, Value::String(text)) => Rank::Text(text.clone()),
        _ => Rank::Missing,
    })
}

pub struct Item<T>(Rank, Body<T>);

enum Body<T> {
    Row(T),
    Json(Vec<u8>),
}

/// Makes items, on any thread.
#[derive(Clone, Copy)]
pub struct Ranker<'a> {
    key: Option<&'a str>,
    is_json: bool,
}

impl Ranker<'_> {
    pub fn item<T, R: Serialize>(
        &self,
        mut record: impl FnMut() -> R,
        row: impl FnOnce() -> T,
    ) -> Result<Item<T>> {
        let rank = self.key.map_or(Ok(Rank::Missing), |key| rank(&record(), key))?;
        if !self.is_json {
            return Ok(Item(rank, Body::Row(row())));
        }
        let mut line = Vec::with_capacity(1024);
        push_json(&mut line, &record())?;
        line.push(b'\n');
        Ok(Item(rank, Body::Json(line)))
    }
}

/// Gathers items. JSON that needs no sorting goes straight out.
pub struct Rows<'a, T> {
    order: &'a Order,
    pub ranker: Ranker<'a>,
    held: Vec<Item<T>>,
    /// How many there have been.
    pub count: usize,
}

/// The rows of a table.
pub struct Table<T> {
    pub rows: Vec<T>,
    /// Whether they are too many, and no flag says what to do about it.
    pub wants_summary: bool,
    /// How many more there are, if the user did not choose the number.
    more: usize,
}

impl<T> Table<T> {
    pub fn footer(&self, output: &mut Output) -> io::Result<()> {
        match self.more {
            0 => Ok(()),
            more => writeln!(output, "... and {more} more; --top N or --all lists them."),
        }
    }
}

impl Order {
    pub fn key(&self) -> Option<&str> {
        self.sort.as_deref()
    }

    pub fn is_given(&self) -> bool {
        self.sort.is_some() || self.top.is_some()
    }

    /// `usual` is the key for `--top` alone.
    pub fn rows<'a, T>(&'a self, usual: &'a str, output: &Output) -> Rows<'a, T> {
        let ranker =
            Ranker { key: self.key().or(self.top.map(|_| usual)), is_json: output.is_json() };
        Rows { order: self, ranker, held: Vec::new(), count: 0 }
    }
}

impl<T> Rows<'_, T> {
    /// How many are shown.
    fn most(&self) -> usize {
        let is_cut = self.order.is_given() && !self.order.all && !self.ranker.is_json;
        self.order.top.map_or(if is_cut { SCREENFUL } else { usize::MAX }, NonZeroUsize::get)
    }

    fn prune(&mut self) {
        self.held.sort_by(|a, b| a.0.cmp(&b.0));
        self.held.truncate(self.most());
    }

    pub fn add(&mut self, mut item: Item<T>, output: &mut Output) -> io::Result<()> {
        self.count += 1;
        match &mut item.1 {
            Body::Json(line) if self.ranker.key.is_none() => return output.write_all(line),
            Body::Json(line) => line.shrink_to_fit(),
            Body::Row(_) => {}
        }
        self.held.push(item);
        if self.held.len() / 2 > self.most() {
            self.prune();
        }
        Ok(())
    }

    /// Writes any JSON that is held, and gives the rest.
    pub fn finish(mut self, output: &mut Output) -> io::Result<Table<T>> {
        self.prune();
        let more = if self.order.top.is_some() || self.ranker.is_json {
            0
        } else {
            self.count - self.held.len()
        };
        let mut rows = Vec::new();
        for Item(_, body) in self.held {
            match body {
                Body::Row(row) => rows.push(row),
                Body::Json(line) => output.write_all(&line)?,
            }
        }
        let wants_summary = rows.len() > SCREENFUL && !self.order.all && !self.order.is_given();
        Ok(Table { rows, wants_summary, more })
    }
}
