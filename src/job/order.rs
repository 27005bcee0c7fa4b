//! Which records are given, and in what order.

use std::cmp::Reverse;
use std::io;
use std::num::NonZeroUsize;

use serde::Serialize;
use serde_json::Value;

use super::error::{JobError, Result, refuse};
use super::sink::Sink;
use super::text::{QUOTED, joined, shortened};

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

/// The order of a job's records. By default they come as they are found, and none is held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    key: Option<String>,
    top: Option<NonZeroUsize>,
}

impl Order {
    /// Sorts by a JSON key or a column's heading: the largest first, but the fewest waves, and text
    /// from A. With `top` only the first so many are given, and with no key those are the kernels with
    /// the fewest waves, or else the largest.
    pub fn new(key: Option<&str>, top: Option<NonZeroUsize>) -> Order {
        let key =
            key.map(|it| it.trim().to_lowercase().replace(['-', ' '], "_").replace("mix.", ""));
        Order { key, top }
    }

    pub(super) fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    /// `usual` is the key for `top` alone.
    pub(super) fn sorter<'a, T>(&'a self, usual: &'a str) -> Sorter<'a, T> {
        Sorter {
            ranker: Ranker(self.key().or(self.top.map(|_| usual))),
            most: self.top.map_or(usize::MAX, NonZeroUsize::get),
            held: Vec::new(),
        }
    }
}

/// The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Few(u64),
    Many(Reverse<u64>),
    Text(String),
    Missing,
}

fn rank(record: Value, key: &str) -> Result<Rank> {
    let Value::Object(mut fields) = record else { return Ok(Rank::Missing) };
    if let Some(Value::Object(mix)) = fields.remove("mix") {
        fields.extend(mix);
    }
    fields.retain(|_, value| !value.is_array() && !value.is_object());
    let own = [key];
    let heading = HEADINGS.iter().find(|it| it.0 == key && !fields.contains_key(key));
    let values = heading.map_or(&own[..], |it| it.1).iter().map(|key| fields.get(*key));
    let Some(values) = values.collect::<Option<Vec<_>>>() else {
        let (key, keys) = (shortened(key, QUOTED), joined(fields.keys()));
        refuse!("cannot sort by `{key}`; the keys are {keys}")
    };
    let sum =
        values.iter().map(|it| it.as_u64().or(it.as_bool().map(u64::from))).sum::<Option<u64>>();
    Ok(match (sum, values[0]) {
        (Some(waves), _) if key == "waves" => Rank::Few(waves),
        (Some(count), _) => Rank::Many(Reverse(count)),
        (_, Value::String(text)) => Rank::Text(text.clone()),
        _ => Rank::Missing,
    })
}

/// The items of one record, which wait for their turn.
pub(super) struct Ranked<T>(Rank, Box<[T]>);

/// Has the key, on any thread.
#[derive(Clone, Copy)]
pub(super) struct Ranker<'a>(Option<&'a str>);

impl Ranker<'_> {
    /// Adds what `view` makes of `record` to `items`, or to `held` if it is to be sorted.
    pub(super) fn place<R: Serialize, T>(
        self,
        record: R,
        view: impl FnOnce(R, &mut Vec<T>) -> io::Result<()>,
        items: &mut Vec<T>,
        held: &mut Vec<Ranked<T>>,
    ) -> Result<()> {
        let Some(key) = self.0 else { return Ok(view(record, items)?) };
        let rank = rank(serde_json::to_value(&record).map_err(JobError::new)?, key)?;
        let start = items.len();
        view(record, items)?;
        held.push(Ranked(rank, items.drain(start..).collect()));
        Ok(())
    }
}

/// Keeps the records that may be among the first.
pub(super) struct Sorter<'a, T> {
    pub(super) ranker: Ranker<'a>,
    most: usize,
    held: Vec<Ranked<T>>,
}

impl<T> Sorter<'_, T> {
    fn prune(&mut self) {
        self.held.sort_by(|a, b| a.0.cmp(&b.0));
        self.held.truncate(self.most);
    }

    pub(super) fn hold(&mut self, ranked: Vec<Ranked<T>>) {
        self.held.extend(ranked);
        if self.held.len() / 2 > self.most {
            self.prune();
        }
    }

    pub(super) fn finish(mut self, sink: &mut impl Sink<T>) -> io::Result<()> {
        self.prune();
        self.held.into_iter().try_for_each(|it| sink.take(&mut it.1.into_vec()))
    }
}
