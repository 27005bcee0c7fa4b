//! Files in a package that should be GPU code, or go with it, and cannot be read.

use crate::package::Package;
use crate::{run, sample};

#[test]
fn a_cut_record_of_a_launch_is_named_and_somebody_elses_does_no_harm() {
    let records = [(r#"{"name": "tiled", "sha"#, 2), ("", 2), ("[1, 2]", 0), ("\u{feff}{}\r\n", 0)];
    for (json, status) in records {
        let package =
            Package::new(&[("k.hsaco", &sample("v5.hsaco")), ("k.json", json.as_bytes())]);
        for (path, separator) in package.forms() {
            let run = run(&["inspect", &path]);
            assert_eq!(run.status, status, "{run:?}");
            assert_eq!(run.stderr.contains(&format!("{path}{separator}k.json: ")), status == 2);
        }
    }
}
