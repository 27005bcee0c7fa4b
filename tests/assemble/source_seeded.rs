//! Seeded programs of macros and expressions, all of which `llvm-mc` takes.

use llvm_oracle::Rng;

const OPERATORS: [&str; 18] = [
    "+", "-", "*", "<<", ">>", "|", "&", "^", "!", "==", "!=", "<>", "<", "<=", ">", ">=", "&&",
    "||",
];

struct Writer {
    rng: Rng,
    text: String,
    /// What an expression may name here.
    names: Vec<String>,
    /// The parameters of each macro so far.
    macros: Vec<usize>,
}

pub fn program(seed: u64) -> String {
    let names = Vec::from_iter(["x", "y.z", "_w"].map(String::from));
    let text = String::from("x = 3\n.set y.z, -7\n.equ _w, 0x12345\n");
    let mut writer = Writer { rng: Rng::with_seed(seed), text, names, macros: Vec::new() };
    for _ in 0..writer.rng.usize(1..5) {
        writer.definition();
    }
    writer.statements(3, 12);
    let late = writer.expression(2);
    writer.text + &format!("late = {late}\n")
}

impl Writer {
    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.rng.usize(..choices.len())]
    }

    fn line(&mut self, text: &str) {
        let [before, after] =
            [["", "\t", "  ", "/* a */ "], ["", " ", " ; b", " // c"]].map(|it| self.pick(&it));
        // `llvm-mc` may overlook the end of a block after a comment.
        let before = if text.starts_with('.') && before.contains('a') { "" } else { before };
        self.text += &format!("{before}{text}{after}\n");
    }

    fn expression(&mut self, depth: u32) -> String {
        let blank = self.pick(&["", " "]);
        match self.rng.u8(if depth == 0 { 0..4 } else { 0..12 }) {
            0 => self.rng.u8(..20).to_string(),
            1 => format!("{:#x}", self.rng.u32(..)),
            2 | 3 => self.names[self.rng.usize(..self.names.len())].clone(),
            4 => format!("({})", self.expression(depth - 1)),
            5 => format!("{}({})", self.pick(&["-", "~", "!", "+"]), self.expression(depth - 1)),
            6 => format!(
                "{}{}{}",
                self.expression(depth - 1),
                self.pick(&["/", "%"]),
                self.rng.u8(2..9)
            ),
            7 => {
                let [a, b] = [0; 2].map(|_| self.expression(depth - 1));
                format!("{}({a},{blank}{b})", self.pick(&["max", "or"]))
            }
            _ => {
                let (left, operator) = (self.expression(depth - 1), self.pick(&OPERATORS));
                // C++ does not say what a shift by 64 or more gives.
                let right = match operator {
                    "<<" | ">>" => self.rng.u8(..40).to_string(),
                    _ => self.expression(depth - 1),
                };
                // After `.altmacro`, an `&` that touches a parameter only joins it to what follows.
                let blank = if operator.starts_with('&') { " " } else { blank };
                format!("{left}{blank}{operator}{blank}{right}")
            }
        }
    }

    /// An expression from 0 to `mask`.
    fn small(&mut self, mask: u32) -> String {
        format!("(({})&{mask})", self.expression(2))
    }

    fn definition(&mut self) {
        let (number, count) = (self.macros.len(), self.rng.usize(..4));
        let names =
            Vec::from_iter((0..count).map(|index| format!("p{number}{}", "q".repeat(index))));
        let separator = self.pick(&[" ", ", ", ","]);
        let defaults = names.iter().map(|name| format!("{name}={}", self.rng.u8(..9)));
        let heading = format!(".macro m{number} {}", Vec::from_iter(defaults).join(separator));
        self.line(&heading);
        let outer = self.names.len();
        self.names.extend(names.iter().map(|name| format!("\\{name}")));
        self.names.push("\\@".into());
        self.statements(2, 4);
        self.names.truncate(outer);
        self.line(".endm");
        self.macros.push(count);
    }

    fn call(&mut self) {
        let number = self.rng.usize(..self.macros.len());
        let (is_named, is_alternate) = (self.rng.u8(..4) == 0, self.rng.u8(..4) == 0);
        let arguments = (0..self.rng.usize(..=self.macros[number])).map(|index| {
            let value = match self.rng.u8(..5) {
                0 if !is_named => String::new(),
                1 if is_alternate => format!("%x+({})", self.expression(2)),
                _ => format!("x + ({})", self.expression(1)),
            };
            if is_named { format!("p{number}{}={value}", "q".repeat(index)) } else { value }
        });
        let call = format!("m{number} {}", Vec::from_iter(arguments).join(", "));
        self.line(if is_alternate { ".altmacro" } else { ".noaltmacro" });
        self.line(&call);
    }

    fn instruction(&mut self) -> String {
        let (a, b) = (self.small(63), self.small(15));
        match self.rng.u8(..7) {
            0 => format!("v_add_f32 v[{a}], -|v[{b} + 1]|, s[{b}]"),
            1 => format!("s_mov_b32 s[{a}], {}", self.small(u32::MAX)),
            2 => format!("v_mov_b32 v[{b}], {a} - 20"),
            3 => format!("global_load_dwordx2 v[2*{a}:2*{a}+1], v0, s[0:1] offset:{b}*4 - 16 glc"),
            4 => format!("s_waitcnt vmcnt({a}) lgkmcnt({b})"),
            5 => format!("ds_read2_b32 v[0:1], v[{a}] offset0:{a} offset1:{a}+{b}"),
            _ => format!("s_movk_i32 s0, {a} << ({b} / 8)"),
        }
    }

    fn statements(&mut self, depth: u32, most: usize) {
        for _ in 0..self.rng.usize(1..=most) {
            let line = match self.rng.u8(if depth == 0 { 0..9 } else { 0..14 }) {
                0 => format!(".quad {}, {}", self.expression(3), self.expression(3)),
                1 => format!("{} {}", self.pick(&["x =", ".set y.z,", "_w="]), self.expression(3)),
                2 => format!(".quad late + ({})", self.expression(1)),
                3 => format!(".p2align {}", self.small(3) + "+2"),
                4 => format!(".fill {}, 4, {}", self.small(3), self.small(0xffff)),
                5 if !self.macros.is_empty() => {
                    self.call();
                    continue;
                }
                5..9 => self.instruction(),
                kind => self.block(kind - 9, depth - 1),
            };
            self.line(&line);
        }
    }

    /// Writes all of a block but its last line, which it gives.
    fn block(&mut self, kind: u8, depth: u32) -> String {
        let outer = self.names.len();
        let (first, last) = match kind {
            0 => (format!(".rept {}", self.small(3)), ".endr"),
            1 => {
                let values = [0; 2].map(|_| format!("({})", self.expression(1))).join(", ");
                self.names.push(format!("\\i{outer}"));
                (format!(".irp i{outer}, {values}"), ".endr")
            }
            2 => ("1: s_cbranch_scc0 2f".into(), "2: s_cbranch_scc1 1b\n.long 2b - 1b"),
            _ => {
                let test = self.pick(&["", "eq", "ne", "gt", "ge", "lt", "le"]);
                (format!(".if{test} {}", self.expression(2)), ".endif")
            }
        };
        self.line(&first);
        self.statements(depth, 3);
        if last == ".endif" {
            for branch in [format!(".elseif {}", self.expression(2)), ".else".into()] {
                if self.rng.bool() {
                    self.line(&branch);
                    self.statements(depth, 2);
                }
            }
        }
        self.names.truncate(outer);
        last.into()
    }
}
