//! Whether a file of ours is the same as LLVM's, and what LLVM's and AMD's tools make of it.

use std::collections::BTreeMap;
use std::fs;

use elf::endian::LittleEndian;
use elf::section::SectionHeader;
use elf::symbol::Symbol;
use elf::{ElfBytes, abi};
use llvm_oracle::{rocm, run, tool};

/// All that matters of a file, by what it is of.
type Facts = BTreeMap<String, Vec<u8>>;

/// How two linked files differ, or two relocatable ones: in the header, the segments, each loaded
/// section and its bytes, the symbols that are exported or have a type, and the relocations.
///
/// The order of symbols and of relocations is left out, and with it the bytes of their tables.
pub fn differences(ours: &[u8], llvm: &[u8]) -> Vec<String> {
    let (ours, llvm) = (facts(ours), facts(llvm));
    let mut found = Vec::new();
    for (what, a) in &ours {
        match llvm.get(what) {
            None => found.push(format!("only ours has {what}")),
            Some(b) if a == b => {}
            Some(b) if what.starts_with("bytes") => {
                let at = a.iter().zip(b).take_while(|(a, b)| a == b).count() / 4 * 4;
                let [a, b] = [a, b].map(|it| &it[at..it.len().min(at + 12)]);
                found.push(format!("{what} at {at:#x}: ours {a:02x?}, LLVM's {b:02x?}"));
            }
            Some(b) => {
                let [a, b] = [a, b].map(|it| String::from_utf8_lossy(it));
                found.push(format!("{what}: ours {a}, LLVM's {b}"));
            }
        }
    }
    let lacking = llvm.keys().filter(|what| !ours.contains_key(*what));
    found.extend(lacking.map(|what| format!("only LLVM's has {what}")));
    found
}

struct File<'a> {
    elf: ElfBytes<'a, LittleEndian>,
    /// Each with its name, and a number if earlier ones have that too.
    sections: Vec<(String, SectionHeader)>,
}

fn facts(bytes: &[u8]) -> Facts {
    let file = File::new(bytes);
    let mut facts = Facts::new();
    let mut say = |what: String, fact: String| facts.insert(what, fact.into_bytes());
    let header = file.elf.ehdr;
    let fields = (header.osabi, header.abiversion, header.e_type, header.e_machine, header.e_flags);
    say("the header".into(), format!("{fields:x?}"));
    for (index, segment) in file.elf.segments().into_iter().flatten().enumerate() {
        say(format!("segment {index}"), format!("{segment:x?}"));
    }
    let mut contents = Vec::new();
    for (name, section) in &file.sections {
        if matches!(section.sh_type, abi::SHT_SYMTAB | abi::SHT_DYNSYM) {
            for (symbol, it) in file.symbols(section) {
                let has_type = matches!(it.st_symtype(), abi::STT_FUNC | abi::STT_OBJECT);
                if it.st_bind() != abi::STB_LOCAL || (has_type && !symbol.starts_with(".L")) {
                    let fields =
                        (it.st_bind(), it.st_symtype(), it.st_vis(), it.st_value, it.st_size);
                    say(format!("{symbol} in {name}"), format!("{} {fields:x?}", file.home(&it)));
                }
            }
        }
        if section.sh_type == abi::SHT_RELA && !name.starts_with(".rela.debug") {
            for (offset, fact) in file.relocations(section) {
                say(format!("a relocation of {name} at {offset:#x}"), fact);
            }
        }
        if section.sh_flags & u64::from(abi::SHF_ALLOC) != 0 {
            let SectionHeader { sh_type, sh_addr, sh_size, sh_addralign, .. } = section;
            let flags = section.sh_flags & u64::from(abi::SHF_WRITE | abi::SHF_EXECINSTR);
            say(
                format!("section {name}"),
                format!("{:x?}", (sh_type, flags, sh_addr, sh_size, sh_addralign)),
            );
            if ![".dynsym", ".dynstr", ".hash", ".gnu.hash", ".rela.dyn"].contains(&&**name) {
                let bytes = file.elf.section_data(section).unwrap().0;
                contents.push((format!("bytes of {name}"), bytes.to_vec()));
            }
        }
    }
    facts.extend(contents);
    facts
}

impl<'a> File<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let elf = ElfBytes::minimal_parse(bytes).expect("an ELF file");
        let (headers, names) = elf.section_headers_with_strtab().unwrap();
        let mut counts = BTreeMap::new();
        let named = headers.unwrap().into_iter().map(|header| {
            let name = names.unwrap().get(header.sh_name as usize).unwrap();
            match *counts.entry(name).and_modify(|count| *count += 1).or_insert(1) {
                1 => (name.to_owned(), header),
                count => (format!("{name} ({count})"), header),
            }
        });
        let sections = named.collect();
        File { elf, sections }
    }

    fn symbols(&self, table: &SectionHeader) -> Vec<(&'a str, Symbol)> {
        let tables = match table.sh_type {
            abi::SHT_DYNSYM => self.elf.dynamic_symbol_table(),
            _ => self.elf.symbol_table(),
        };
        let (symbols, names) = tables.unwrap().unwrap();
        symbols.iter().map(|it| (names.get(it.st_name as usize).unwrap(), it)).collect()
    }

    fn home(&self, symbol: &Symbol) -> String {
        let section = self.sections.get(usize::from(symbol.st_shndx));
        section.map_or_else(|| format!("{:#x}", symbol.st_shndx), |it| it.0.clone())
    }

    /// A local symbol counts as its place in its section, however the file spells that.
    fn relocations(&self, table: &SectionHeader) -> Vec<(u64, String)> {
        let symbols = self.symbols(&self.sections[table.sh_link as usize].1);
        let records = self.elf.section_data_as_relas(table).unwrap().map(|it| {
            let (name, symbol) = &symbols[it.r_sym as usize];
            let (name, addend) = match symbol.st_bind() {
                abi::STB_LOCAL => (self.home(symbol), it.r_addend + symbol.st_value as i64),
                _ => (name.to_string(), it.r_addend),
            };
            (it.r_offset, format!("type {} to {name}{addend:+}", it.r_type))
        });
        records.collect()
    }
}

/// Whether a loader finds each exported symbol of a linked file through both hash tables.
pub fn hash_tables_hold(bytes: &[u8]) -> bool {
    let common = File::new(bytes).elf.find_common_data().unwrap();
    let (symbols, names) = (common.dynsyms.unwrap(), common.dynsyms_strs.unwrap());
    symbols.iter().enumerate().filter(|(_, it)| !it.is_undefined()).all(|(row, symbol)| {
        let name = names.get_raw(symbol.st_name as usize).unwrap();
        let old = common.sysv_hash.as_ref().unwrap().find(name, &symbols, &names).unwrap();
        let new = common.gnu_hash.as_ref().unwrap().find(name, &symbols, &names).unwrap();
        [old, new].iter().all(|found| found.as_ref().is_some_and(|it| it.0 == row))
    })
}

/// What `ld.lld -shared` makes of a relocatable file, or what it says against it.
pub fn lld(relocatable: &[u8]) -> Result<Vec<u8>, String> {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("in.o"), folder.path().join("out.so"));
    fs::write(&input, relocatable).unwrap();
    let linked = run(tool("ld.lld").arg("-shared").arg(&input).arg("-o").arg(&output), b"");
    fs::read(output).map_err(|_| String::from_utf8_lossy(&linked.stderr).into())
}

/// What `llvm-readelf` warns of, when it reads all of a file.
pub fn readelf_warnings(bytes: &[u8]) -> String {
    let read = run(tool("llvm-readelf").args(["--all", "--hash-symbols", "-"]), bytes);
    assert!(read.status.success() && !read.stdout.is_empty(), "{read:?}");
    String::from_utf8_lossy(&read.stderr).into()
}

/// The metadata of each file as AMD's comgr reads it, in which every scalar is a string, or null.
pub fn comgr_metadata(files: &[&[u8]]) -> Vec<serde_json::Value> {
    let answers = rocm::comgr(files).into_iter().map(|line| serde_json::from_str(&line).unwrap());
    answers.map(|mut answer: serde_json::Value| answer["metadata"].take()).collect()
}
