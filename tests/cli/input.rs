//! Files in other encodings, and files whose text is not fit to print.

use crate::{replaced, run, run_on, sample};

const TEXT_READERS: [&str; 2] = ["check --file", "encode gfx900 --file"];

#[test]
fn a_file_that_is_not_utf8_text_is_refused_with_the_line_that_shows_it() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [(Vec<u8>, _, _); 6] = [
        (utf16("\u{feff}gfx900", u16::to_le_bytes), 1, "0xff"),
        (utf16("\u{feff}gfx900", u16::to_be_bytes), 1, "0xfe"),
        (utf16("gfx900", u16::to_le_bytes), 1, "0x00"),
        (b"\r\n\r# caf\xe9\n".to_vec(), 3, "0xe9"),
        (b"\n# caf\xc3".to_vec(), 2, "0xc3"),
        (sample("v5.hsaco"), 1, "0x00"),
    ];
    for (bytes, line, byte) in files {
        let cause = format!("line {line} has the byte {byte}");
        let message = format!("error: FILE is not UTF-8 text: {cause}; save it as UTF-8\n");
        for command in TEXT_READERS {
            let refused = run_on(command, &bytes);
            assert_eq!((refused.status, &*refused.stdout, &refused.stderr), (2, "", &message));
        }
    }
}

#[test]
fn a_missing_file_is_not_blamed_on_its_encoding() {
    let refused = run(&["check", "--file", "missing"]);
    assert!(refused.status == 2 && refused.stderr.starts_with("error: cannot read missing: "));
}

#[test]
fn no_view_of_a_file_prints_its_control_characters() {
    // Tab, line feed, escape, delete, CSI, right-to-left override and line separator.
    for raw in ["\t", "\n", "\x1b", "\x7f", "\u{9b}", "\u{202e}", "\u{2028}"] {
        let name = format!("ZZ{raw}");
        let kernel = replaced(&sample("relocatable.o"), b"tiled", name.as_bytes());
        let entry = replaced(&sample("plain.hipfb"), b"gfx1100", name.as_bytes());
        let kernel_views = ["inspect --kernels", "scan", "scan --waits", "scan --instructions"];
        let mut views = Vec::from(kernel_views.map(|view| (view, kernel.clone())));
        let entry_views = kernel_views.into_iter().chain(["inspect", "select gfx1100"]);
        views.extend(entry_views.map(|view| (view, entry.clone())));
        views.extend(TEXT_READERS.map(|view| (view, format!("s_waitcnt {name}x").into())));

        for (view, file) in views {
            let as_json = view.replacen(' ', " --json ", 1);
            let as_json = if view.contains(' ') { as_json } else { format!("{view} --json") };
            let (table, json) = (run_on(view, &file), run_on(&as_json, &file));
            assert!(!json.records().is_empty());
            for printed in [table.stdout + &table.stderr, json.stdout] {
                let is_fit = printed.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n'));
                let is_text = view.ends_with("--file") && raw.trim_ascii().is_empty();
                assert!(is_fit && (is_text || printed.contains("ZZ\\")), "{view}: {printed:?}");
            }
        }
    }
}

#[test]
fn json_gives_back_the_name_that_it_escaped() {
    for name in ["\u{9b}\x7f\"\\", "\u{1f600}"] {
        let file = replaced(&sample("relocatable.o"), b"tiled", name.as_bytes());
        let records = run_on("scan --json", &file).records();
        assert!(records[0]["kernel"].as_str().unwrap().starts_with(name), "{records:?}");
    }
}
