//! Findings as a log for code scanning.
//!
//! The format is OASIS's SARIF 2.1.0, whose sections the comments cite. Which of its optional parts
//! must be there, and how many results may, is from GitHub's "SARIF support for code scanning".

use std::collections::HashMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::findings::{advice, statement, turn};
use crate::analysis::{Check, Finding, Rank, Rule, Severity, identity};
use crate::cli::output::{self, Output};
use crate::cli::text::escaped;
use crate::job::Site;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/// GitHub refuses a run with more.
const MOST_RESULTS: usize = 25_000;

/// All but what RFC 3986 calls unreserved.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub struct Sarif {
    found: Vec<(Arc<Site>, Finding)>,
    left_out: usize,
    /// Paths within it are given from there, as code scanning wants them from the repository's root.
    working_folder: Option<PathBuf>,
}

#[derive(Serialize)]
struct Log<'a> {
    #[serde(rename = "$schema")]
    schema: &'a str,
    version: &'a str,
    runs: [Run<'a>; 1],
}

#[derive(Serialize)]
struct Run<'a> {
    tool: Value,
    invocations: Value,
    #[serde(serialize_with = "results")]
    results: &'a Sarif,
}

impl Default for Sarif {
    fn default() -> Sarif {
        Sarif { found: Vec::new(), left_out: 0, working_folder: std::env::current_dir().ok() }
    }
}

impl Sarif {
    pub fn add(&mut self, site: &Arc<Site>, findings: Vec<Finding>) {
        self.found.extend(findings.into_iter().map(|finding| (Arc::clone(site), finding)));
        if self.found.len() > 2 * MOST_RESULTS {
            self.keep_likeliest();
        }
    }

    fn keep_likeliest(&mut self) {
        self.found.sort_by_cached_key(|(_, finding)| Rank::for_finding(finding));
        self.left_out += self.found.len().saturating_sub(MOST_RESULTS);
        self.found.truncate(MOST_RESULTS);
    }

    /// `failures` say what of the input was not read.
    pub fn write(mut self, failures: &[String], output: &mut Output) -> io::Result<()> {
        self.keep_likeliest();
        let notice = |level, text| json!({ "level": level, "message": message(text) });
        let mut notices = Vec::from_iter(failures.iter().map(|it| notice("error", escaped(it))));
        if self.left_out > 0 {
            let text = format!(
                "the log has the {MOST_RESULTS} findings likeliest to go wrong, and lacks {} more",
                self.left_out
            );
            output::note(&text);
            notices.push(notice("warning", text));
        }
        let driver = json!({
            "name": crate::cli::NAME,
            "semanticVersion": env!("CARGO_PKG_VERSION"),
            "rules": Vec::from_iter(Check::all().map(rule)),
        });
        let invocations = json!([{
            "executionSuccessful": failures.is_empty(),
            "toolExecutionNotifications": notices,
        }]);
        let run = Run { tool: json!({ "driver": driver }), invocations, results: &self };
        output.record(&Log { schema: SCHEMA, version: "2.1.0", runs: [run] })
    }

    fn uri(&self, file: &str) -> String {
        let path = Path::new(file);
        let within = self.working_folder.as_ref().and_then(|it| path.strip_prefix(it).ok());
        let path = within.unwrap_or(path);
        let parts = path.components().filter_map(|part| match part {
            Component::RootDir | Component::CurDir => None,
            part => Some(percent_encode(part.as_os_str().as_encoded_bytes(), RESERVED).to_string()),
        });
        let scheme = if path.has_root() { "file:///" } else { "" };
        scheme.to_owned() + &Vec::from_iter(parts).join("/")
    }

    /// The file and line of an instruction. A binary has no lines, but GitHub requires one.
    fn source(&self, site: &Site, address: u64) -> (String, u32) {
        let (file, line) =
            site.line(address).map_or((&*site.place.file, 1), |it| (it.file, it.line));
        (self.uri(file), line)
    }

    fn location(&self, site: &Site, address: u64, text: &str) -> Value {
        let (uri, line) = self.source(site, address);
        json!({
            "physicalLocation": {
                "artifactLocation": { "uri": uri },
                // The start of the line, where a fix goes (3.30.2).
                "region": { "startLine": line, "startColumn": 1, "endLine": line, "endColumn": 1 },
                "address": { "absoluteAddress": address },
            },
            "message": message(format!("{address:#x}  {text}")),
        })
    }

    fn result(&self, site: &Site, finding: &Finding, fingerprint: String) -> Value {
        let (target, shown_name) = (&site.place.target, site.demangled());
        let mut text = format!("{}. In {shown_name} for {target}, at ", statement(finding));
        text += format!("{:#x} {}", finding.address, finding.text).trim_end();
        let mut at = self.location(site, finding.address, &finding.text);
        let mut result = json!({
            "ruleId": finding.check.name(),
            "level": level(finding.check),
            "partialFingerprints": { "primaryLocationLineHash": fingerprint },
        });
        if let Some((address, cause)) = finding.cause.zip(finding.cause_text.as_ref()) {
            text += &format!(", after {address:#x} {cause}");
            let turns =
                finding.branches.iter().map(|it| self.location(site, it.address, &turn(it)));
            let steps = [self.location(site, address, cause)].into_iter().chain(turns);
            let steps = steps.chain([at.clone()]).map(|it| json!({ "location": it }));
            result["codeFlows"] =
                json!([{ "threadFlows": [{ "locations": Vec::from_iter(steps) }] }]);
        }
        text.extend(finding.fix.iter().map(|fix| format!(". Fix: {}", advice(fix))));
        at["logicalLocations"] = json!([{ "name": shown_name, "kind": "function" }]);
        result["locations"] = json!([at]);
        result["message"] = message(text + ".");
        result
    }
}

/// Makes each result only as it is written, since a tree of them all would be many times the text.
fn results<S: Serializer>(sarif: &&Sarif, serializer: S) -> Result<S::Ok, S::Error> {
    // An alert is followed by what a baseline knows it by, and by its number among such in its file.
    let mut seen = HashMap::<_, usize>::new();
    serializer.collect_seq(sarif.found.iter().map(|(site, finding)| {
        let mut hash = flate2::Crc::new();
        hash.update(identity(&site.place.target, site.name_or_empty(), finding).as_bytes());
        let number = seen.entry((sarif.source(site, finding.address).0, hash.sum())).or_default();
        *number += 1;
        sarif.result(site, finding, format!("{:08x}:{number}", hash.sum()))
    }))
}

/// Code that was not checked fails the gate, so it is more than a note.
fn level(check: Check) -> &'static str {
    match check.severity() {
        Severity::Error => "error",
        _ if check.rule() == Rule::Unchecked => "warning",
        Severity::Note => "note",
    }
}

fn rule(check: Check) -> Value {
    let (family, text) = (check.rule(), check.description());
    let help = format!("{text}. See {check}, of the rule {family}, in amdgpu-target's manual.");
    json!({
        "id": check.name(),
        "shortDescription": { "text": text },
        "fullDescription": { "text": format!("{family}: {text}") },
        "help": { "text": help },
        "defaultConfiguration": { "level": level(check) },
        "properties": { "tags": [family.name()] },
    })
}

/// Text in which a name from a file makes no placeholder (3.11.5) and no link (3.11.6).
fn message(text: String) -> Value {
    json!({ "text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (") })
}
