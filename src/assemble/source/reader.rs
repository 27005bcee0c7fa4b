//! One reading of a source file: its state, and the loop over statements.

use alloc::borrow::Cow;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use hashbrown::HashMap;

use super::assembler::Setting;
use super::conditions::Conditions;
use super::error::{Fault, Quoted, SourceErrors, fatal, fault};
use super::finish::Fixup;
use super::graph::Graph;
use super::includes::Files;
use super::kernel::Kernel;
use super::limits::{Allowance, MAX_DEPTH};
use super::lines::{Block, Lines};
use super::macros::Macro;
use super::map::{FEW_ITEMS, FrameKind, Place, SourceMap};
use super::scanner::{Scanner, run_length};
use super::sections::Sections;
use super::symbols::{COUNTERS, Symbols};
use crate::assemble::{ItemId, Program};
use crate::isa::Encoder;
use crate::syntax::is_in_word;
use crate::{Subtarget, TargetId};

/// How much is left unread.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leaving {
    Nothing,
    /// After `.exitm`, the rest of a macro or a repeated block.
    Expansion,
    /// After `.end`, all the rest.
    File,
    /// The same after a fault that leaves nothing to finish, or before a new start.
    All,
}

pub(super) struct Reader<'a> {
    pub(super) setting: &'a Setting<'a>,
    /// With the wave size of the code that is being read.
    pub(super) subtarget: Subtarget,
    /// `None` until the target is known.
    pub(super) encoder: Option<Encoder>,
    /// What `.amdgcn_target` has said.
    pub(super) named_target: Option<TargetId>,
    pub(super) program: Program,
    pub(super) sections: Sections,
    pub(super) symbols: Symbols,
    pub(super) graph: Graph,
    pub(super) fixups: Vec<Fixup>,
    /// The instructions whose registers the [`COUNTERS`] do not have yet.
    pub(super) uncounted: Vec<ItemId>,
    pub(super) kernels: Vec<Kernel>,
    /// The `.amdhsa_kernel` block that is being read.
    pub(super) open_kernel: Option<Kernel>,

    pub(super) conditions: Conditions,
    pub(super) macros: HashMap<Vec<u8>, Rc<Macro>>,
    /// How many uses of macros there have been, which is `\@`.
    pub(super) macro_uses: u64,
    pub(super) is_altmacro: bool,
    pub(super) files: Files<'a>,
    pub(super) allowance: Allowance,
    pub(super) leaving: Leaving,
    depth: usize,

    pub(super) map: SourceMap<'a>,
    /// The statement that is being read.
    pub(super) place: Place,
    pub(super) is_finishing: bool,
    pub(super) errors: SourceErrors,
    /// How many instructions have been refused.
    pub(super) refusals: u32,
    pub(super) messages: Vec<String>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(setting: &'a Setting<'a>, name: &'a str, text: &'a str) -> Reader<'a> {
        let subtarget = setting.subtarget();
        let mut symbols = Symbols::new();
        COUNTERS.iter().for_each(|name| _ = symbols.predefine(name, 0));
        if setting.target.is_some() {
            let version = subtarget.isa_version();
            symbols.predefine(".amdgcn.gfx_generation_number", version.major.into());
            symbols.predefine(".amdgcn.gfx_generation_minor", version.minor.into());
            symbols.predefine(".amdgcn.gfx_generation_stepping", version.stepping.into());
        }
        for (name, value) in &setting.options.symbols {
            symbols.predefine(name, *value).is_fixed = true;
        }
        let mut program = Program::new(&subtarget);
        if let Some(version) = setting.options.version {
            program.set_version(version);
        }
        Reader {
            setting,
            subtarget,
            encoder: setting.target.and_then(|_| Encoder::new(&subtarget)),
            named_target: None,
            sections: Sections::new(&mut program),
            program,
            symbols,
            graph: Graph::new(&subtarget),
            fixups: Vec::new(),
            uncounted: Vec::with_capacity(FEW_ITEMS),
            kernels: Vec::new(),
            open_kernel: None,
            conditions: Conditions::default(),
            macros: HashMap::new(),
            macro_uses: 0,
            is_altmacro: false,
            files: Files::new(setting.includes),
            allowance: Allowance::WHOLE,
            leaving: Leaving::Nothing,
            depth: 0,
            map: SourceMap::new(name, Cow::Borrowed(text)),
            place: Place::START,
            is_finishing: false,
            errors: SourceErrors::new(),
            refusals: 0,
            messages: Vec::new(),
        }
    }

    /// Reads each statement of `block`, in the frame that has been entered.
    pub(super) fn read(&mut self, block: Block) {
        let mut lines = Lines::new(block);
        while self.leaving == Leaving::Nothing
            && let Some((number, line)) = lines.next()
        {
            self.place.line = number;
            let charged = if self.depth == 0 { Ok(()) } else { self.allowance.take(1, 0) };
            if let Err(fault) = charged.and_then(|()| self.statement(line, &mut lines)) {
                if fault.0.is_fatal {
                    self.leaving = Leaving::All;
                }
                self.errors.add(&self.map, self.place, line, fault);
            }
        }
    }

    /// Runs `read` on text that is written in the file with the number `file`, and that the present
    /// statement asks for.
    pub(super) fn within(
        &mut self,
        file: u32,
        kind: FrameKind,
        read: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        if self.depth == MAX_DEPTH {
            return Err(fatal!("macros, repeats and includes are more than {MAX_DEPTH} deep"));
        }
        let frame = self.map.add_frame(file, kind, self.place);
        let (outer, open) =
            (mem::replace(&mut self.place, Place { frame, line: 0 }), self.conditions.depth());
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        self.place = outer;
        if self.leaving == Leaving::Expansion && !matches!(kind, FrameKind::File) {
            self.leaving = Leaving::Nothing;
            self.conditions.close_to(open);
        }
        result
    }

    #[inline(always)]
    fn statement(&mut self, line: &str, lines: &mut Lines) -> Result<(), Fault> {
        let text = Scanner::new(line);
        let length = run_length(text.rest(), is_in_word);
        // Most lines are a word, a space and an operand, or are empty.
        match text.rest().split_at(length) {
            (word @ [b'a'..=b'z', ..], [b' ', next, ..])
                if !matches!(next, b':' | b'=' | b' ' | b'\t' | b'/')
                    && !self.conditions.is_skipping() =>
            {
                match self.macros.get(word) {
                    Some(found) => self.expand(
                        &Rc::clone(found),
                        &mut Scanner::starting_at(line, text.at() + length),
                    ),
                    None => self.instruction(line, text.at()),
                }
            }
            ([], []) => Ok(()),
            _ => self.any_statement(text, length, lines),
        }
    }

    /// `length` is that of the word that `text` starts with.
    #[inline(never)]
    fn any_statement(
        &mut self,
        mut text: Scanner,
        mut length: usize,
        lines: &mut Lines,
    ) -> Result<(), Fault> {
        if self.conditions.is_skipping() {
            if text.peek() != b'.' {
                return Ok(());
            }
            return self.condition(text.take(length), &mut text).unwrap_or(Ok(()));
        }
        loop {
            let (start, first) = (text, text.peek());
            let name = match first {
                0 => return Ok(()),
                b'#' => return self.hash_comment(text),
                b'"' => text.name()?,
                _ => text.take(length),
            };
            match text.rest() {
                _ if name.is_empty() => return Err(start.unexpected("a statement")),
                [b':', ..] if name.bytes().all(|it| it.is_ascii_digit()) => self.local_label(name),
                _ if first.is_ascii_digit() => return Err(start.unexpected("a statement")),
                [b':', ..] => drop(self.label(name)?),
                [b'=', after @ ..] if !after.starts_with(b"=") => {
                    text.advance(1);
                    return self.assign(name, &mut text, false);
                }
                _ => {
                    return match self.macros.get(name.as_bytes()) {
                        Some(found) => self.expand(&Rc::clone(found), &mut text),
                        None if first == b'.' => self.directive(name, &mut text, lines),
                        None => self.instruction(start.line(), start.at()),
                    };
                }
            }
            text.advance(1);
            length = run_length(text.rest(), is_in_word);
        }
    }

    /// A line that starts with `#` is a comment, but clang gives a `.S` file to the C preprocessor.
    #[cold]
    fn hash_comment(&self, mut text: Scanner) -> Result<(), Fault> {
        text.advance(1);
        let word = text.word();
        let is_for_c = matches!(word, "define" | "include" | "if" | "ifdef" | "ifndef");
        if is_for_c && self.map.file_of(self.place).ends_with(".S") {
            return Err(fault!("{} needs the C preprocessor; run `clang -E` first", Quoted(word)));
        }
        Ok(())
    }
}
