//! Finds the instructions in an assembly file.

use core::iter::FusedIterator;

use crate::syntax::{
    AsmError, AsmErrorKind, after_blanks, after_block_comment, end_of_line, split_word,
};
use crate::{Gpu, TargetId, Triple};

/// The directives that name the file's target, as in `"amdgcn-amd-amdhsa--gfx90a:xnack-"`.
const TARGET_DIRECTIVES: [&str; 2] = [".amdgcn_target", ".amd_amdgpu_isa"];

/// The directives between which the text is YAML, not assembly.
const METADATA_BLOCKS: [(&str, &str); 3] = [
    (".amdgpu_metadata", ".end_amdgpu_metadata"),
    (".amdgpu_pal_metadata", ".end_amdgpu_pal_metadata"),
    (".amd_amdgpu_hsa_metadata", ".end_amd_amdgpu_hsa_metadata"),
];

/// The instructions in an assembly file, each ready for
/// [`ControlInstruction::parse`](super::ControlInstruction::parse).
///
/// It passes over a byte-order mark, labels, comments, assignments, directives and metadata blocks,
/// and stops at `.end`. Lines may end in LF, CRLF or CR. It reads the text as it stands: macros,
/// `.rept`, `.if` and `.include` are not expanded.
///
/// A comment or metadata block that never ends is the last item, an error.
///
/// ```
/// use amdgpu_target::operand::statements;
///
/// let source = "\t.text\r\nloop: s_waitcnt vmcnt(0) ; loads\r\n\ts_endpgm";
/// let found: Vec<_> = statements(source).map(|it| (it.line(), it.text().unwrap())).collect();
/// assert_eq!(found, [(2, "s_waitcnt vmcnt(0)"), (3, "s_endpgm")]);
///
/// assert!(statements("/* s_nop 0").next().unwrap().text().is_err());
/// ```
pub fn statements(source: &str) -> Statements<'_> {
    let rest = source.strip_prefix('\u{feff}').unwrap_or(source).as_bytes();
    Statements { source, rest, line: 1, counted: 0, gpu: None }
}

/// The iterator that [`statements`] returns.
#[derive(Clone, Debug)]
pub struct Statements<'a> {
    source: &'a str,
    rest: &'a [u8],
    /// The number of the line that holds byte `counted`.
    line: usize,
    counted: usize,
    gpu: Option<Gpu>,
}

/// One instruction in an assembly file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Statement<'a> {
    line: usize,
    offset: usize,
    text: Result<&'a str, AsmError>,
}

impl<'a> Statement<'a> {
    /// The line that it starts on, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// Where it starts, in bytes from the start of the file.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The text from the mnemonic on, without a comment that runs to the end of the line.
    ///
    /// # Errors
    ///
    /// A comment or a metadata block starts here and never ends, or this is the directive that
    /// [`Statements::for_gpu`] refuses.
    pub const fn text(&self) -> Result<&'a str, AsmError> {
        self.text
    }
}

impl<'a> Iterator for Statements<'a> {
    type Item = Statement<'a>;

    fn next(&mut self) -> Option<Statement<'a>> {
        loop {
            let start = after_blanks(self.rest.trim_ascii_start());
            let (name, after_name) = match start {
                [] => return None,
                [b'\n' | b'\r' | b'#', ..] => {
                    self.rest = end_of_line(start);
                    continue;
                }
                [b'"', inside @ ..] => (&[][..], after_string(inside)),
                _ => split_word(start),
            };
            let next = after_blanks(after_name);
            if let [b':', rest @ ..] = after_blanks(after_label(after_name)) {
                self.rest = rest;
                continue;
            }
            let end = match end_of_statement(after_name) {
                Ok(end) => end,
                Err(comment) => return Some(self.unterminated(comment, "`*/`")),
            };
            self.rest = end_of_line(end);
            match (name, next) {
                (_, [b'=', ..]) => {}
                ([b'.', ..], _) => {
                    if let Err(closer) = self.pass_directive(name) {
                        return Some(self.unterminated(start, closer));
                    }
                    if let Some(error) = self.other_target(name, next) {
                        return Some(self.statement(start, Err(error)));
                    }
                }
                _ => {
                    let text = self.source.get(self.offset(start)..self.offset(end));
                    let text = text.unwrap_or_default().trim_ascii_end();
                    return Some(self.statement(start, Ok(text)));
                }
            }
        }
    }
}

impl FusedIterator for Statements<'_> {}

impl<'a> Statements<'a> {
    /// Makes an `.amdgcn_target` or `.amd_amdgpu_isa` directive an item, an error, unless it names
    /// `gpu` or its generic. Waits and operands that are right for one processor are wrong for another.
    ///
    /// ```
    /// use amdgpu_target::Gpu;
    /// use amdgpu_target::operand::statements;
    ///
    /// let file = statements(".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a:xnack-\"");
    /// assert_eq!(file.clone().for_gpu(Gpu::GFX90A).next(), None);
    /// let error = file.for_gpu(Gpu::GFX1100).next().unwrap().text().unwrap_err();
    /// assert_eq!(error.to_string(), "the file is for another target: gfx90a");
    /// ```
    #[must_use]
    pub const fn for_gpu(self, gpu: Gpu) -> Statements<'a> {
        Statements { gpu: Some(gpu), ..self }
    }

    fn other_target(&self, directive: &[u8], operand: &[u8]) -> Option<AsmError> {
        let gpu = self.gpu?;
        TARGET_DIRECTIVES.iter().find(|it| directive.eq_ignore_ascii_case(it.as_bytes()))?;
        let inside = operand.strip_prefix(b"\"")?;
        let name = inside.split(|byte| b"\":+\r\n".contains(byte)).next()?;
        // A macro's argument could be any processor.
        if name.contains(&b'\\') {
            return None;
        }
        // The processor follows the triple's four parts, and may have dashes of its own.
        let processor = name.splitn(5, |&byte| byte == b'-').nth(4).unwrap_or_default();
        let stated = str::from_utf8(processor).ok().and_then(|it| TargetId::parse_lenient(it).ok());
        // LLVM 24's triple can name the processor by itself.
        let triple = Triple::parse_start(name).ok().and_then(|(triple, _)| triple.gpu());
        let stated = stated.map(TargetId::gpu).or(triple.filter(|_| processor.is_empty()));
        let is_ours = stated.is_some_and(|stated| stated == gpu || Some(stated) == gpu.generic());
        let subject = stated.map_or("one that is not known", Gpu::name);
        (!is_ours).then_some(AsmError::new(AsmErrorKind::OtherTarget, 0, subject))
    }

    /// Passes over what a directive governs. The error is the closing directive that is missing.
    fn pass_directive(&mut self, name: &[u8]) -> Result<(), &'static str> {
        let is = |name: &[u8], directive: &str| name.eq_ignore_ascii_case(directive.as_bytes());
        if is(name, ".end") {
            self.rest = &[];
        }
        let Some(&(_, closer)) = METADATA_BLOCKS.iter().find(|(opener, _)| is(name, opener)) else {
            return Ok(());
        };
        while !self.rest.is_empty() {
            let (first, rest) = split_word(self.rest.trim_ascii_start());
            if is(first, closer) {
                self.rest = rest;
                return Ok(());
            }
            self.rest = end_of_line(rest);
        }
        Err(closer)
    }

    fn unterminated(&mut self, start: &[u8], closer: &'static str) -> Statement<'a> {
        self.rest = &[];
        self.statement(start, Err(AsmError::new(AsmErrorKind::Unterminated, 0, closer)))
    }

    fn statement(&mut self, start: &[u8], text: Result<&'a str, AsmError>) -> Statement<'a> {
        let offset = self.offset(start);
        let passed = self.source.as_bytes().get(self.counted..offset).unwrap_or_default();
        let mut previous = 0;
        for &byte in passed {
            let ends_line = byte == b'\r' || byte == b'\n' && previous != b'\r';
            (self.line, previous) = (self.line.wrapping_add(ends_line.into()), byte);
        }
        self.counted = offset;
        Statement { line: self.line, offset, text }
    }

    /// Where `tail`, a tail of the source, starts.
    fn offset(&self, tail: &[u8]) -> usize {
        self.source.len().wrapping_sub(tail.len())
    }
}

/// What follows the parts of a label that a macro or inline assembly fills in, as in `loop\@`,
/// `\name\()_end`, `again\+`, `retry%=` and `l${:uid}`, and any letters beyond ASCII.
fn after_label(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [b'\\', b'(', b')', rest @ ..]
            | [b'\\', b'+', rest @ ..]
            | [b'%', b'=', rest @ ..]
            | [b'{', b':', b'u', b'i', b'd', b'}', rest @ ..]
            | [b'\\' | 0x80.., rest @ ..] => split_word(rest).1,
            _ => return text,
        }
    }
}

/// `text` from the line end or comment that ends the statement. The error is an endless comment.
fn end_of_statement(mut text: &[u8]) -> Result<&[u8], &[u8]> {
    loop {
        text = match text {
            [] | [b'\n' | b'\r' | b';', ..] | [b'/', b'/', ..] => return Ok(text),
            [b'/', b'*', inside @ ..] => after_block_comment(inside).ok_or(text)?,
            [b'"', inside @ ..] => after_string(inside),
            [b'\'', b'\\', b' '..=b'~', b'\'', rest @ ..] => rest,
            [b'\'', b' '..=b'~', b'\'', rest @ ..] => rest,
            [_, rest @ ..] => rest,
        }
    }
}

/// What follows the closing quote, or the line end if there is none.
fn after_string(mut inside: &[u8]) -> &[u8] {
    loop {
        inside = match inside {
            [] | [b'\n' | b'\r', ..] => return inside,
            [b'"', rest @ ..] => return rest,
            [b'\\', b'"' | b'\\', rest @ ..] | [_, rest @ ..] => rest,
        }
    }
}
