//! Each generation's encodings, from the "Microcode Formats" chapters of AMD's ISA guides.
//!
//! A mistake here cannot pass: every instruction that LLVM decodes must fall in one encoding.

use crate::isa::model::has_disassembler;

/// Bits `high` down to `low`.
pub type Bits = (u32, u32);

pub fn mask((high, low): Bits) -> u128 {
    ((1 << (high - low + 1)) - 1) << low
}

/// Where an image instruction says how many registers it uses. `dmask` and `dim` are the lowest
/// bits of their fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageBits {
    pub dmask: u32,
    pub d16: u32,
    pub tfe: u32,
    /// `dim` and `a16`, from gfx10.
    pub address: Option<(u32, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub name: &'static str,
    /// The first word's top bits. The longest prefix that matches decides.
    pub prefix: &'static str,
    /// As much of the opcode as is in one run of the first word.
    pub opcode: Option<Bits>,
    /// Whether the hardware fetches a literal for a source.
    pub literals: bool,
    pub image: Option<ImageBits>,
}

impl Format {
    /// The bits that the prefix and the opcode take.
    pub fn selecting_bits(&self) -> u128 {
        mask((31, 32 - self.prefix.len() as u32)) | self.opcode.map_or(0, mask)
    }

    pub fn opcode_in(&self, code: u128) -> u32 {
        self.opcode.map_or(0, |bits| ((code & mask(bits)) >> bits.1) as u32)
    }

    const fn with_literals(self) -> Format {
        Format { literals: true, ..self }
    }

    const fn image(self, dmask: u32, d16: u32, tfe: u32, address: Option<(u32, u32)>) -> Format {
        Format { image: Some(ImageBits { dmask, d16, tfe, address }), ..self }
    }
}

const fn format(name: &'static str, prefix: &'static str, opcode: Bits) -> Format {
    Format { name, prefix, opcode: Some(opcode), literals: false, image: None }
}

const fn export(prefix: &'static str) -> Format {
    Format { opcode: None, ..format("EXP", prefix, (0, 0)) }
}

#[derive(Debug)]
pub struct Layout {
    pub name: &'static str,
    /// How the names of its processors start.
    pub processors: &'static [&'static str],
    /// The code of the `null` register, where a wait can name one.
    pub null: Option<u128>,
    /// Whether LLVM's default is the 16-bit opcodes for whole registers, where there is that choice.
    pub prefers_whole: bool,
    /// Whether `s_waitcnt` is the same as `s_wait_idle` whatever its operand, as in AMD's RDNA4 guide.
    pub waitcnt_is_idle: bool,
    formats: &'static [&'static [Format]],
}

impl Layout {
    pub fn has_disassembler(&self) -> bool {
        has_disassembler(self.name)
    }

    pub fn formats(&self) -> impl Iterator<Item = &'static Format> {
        self.formats.iter().copied().flatten()
    }

    /// The position and the encoding that `code` is in.
    pub fn format_of(&self, code: u128) -> (usize, &'static Format) {
        let word = format!("{:032b}", code as u32);
        let matching = self.formats().enumerate().filter(|(_, f)| word.starts_with(f.prefix));
        let longest = matching.max_by_key(|(_, format)| format.prefix.len());
        longest.unwrap_or_else(|| panic!("{}: no encoding holds {code:#x}", self.name))
    }
}

const EVERYWHERE: &[Format] = &[
    format("SOP2", "10", (29, 23)).with_literals(),
    format("SOPK", "1011", (27, 23)),
    format("SOP1", "101111101", (15, 8)).with_literals(),
    format("SOPC", "101111110", (22, 16)).with_literals(),
    format("SOPP", "101111111", (22, 16)),
    format("VOP2", "0", (30, 25)).with_literals(),
    format("VOP1", "0111111", (16, 9)).with_literals(),
    format("VOPC", "0111110", (24, 17)).with_literals(),
];

const GFX6: &[Format] = &[
    format("SMRD", "11000", (26, 22)),
    format("VOP3", "110100", (25, 17)),
    format("VINTRP", "110010", (17, 16)),
    format("DS", "110110", (25, 18)),
    format("FLAT", "110111", (24, 18)),
    format("MUBUF", "111000", (24, 18)),
    format("MTBUF", "111010", (18, 16)),
    format("MIMG", "111100", (24, 18)).image(8, 63, 16, None),
    export("111110"),
];

const GFX8: &[Format] = &[
    format("SMEM", "110000", (25, 18)),
    format("VOP3", "110100", (25, 16)),
    format("VINTRP", "110101", (17, 16)),
    format("DS", "110110", (24, 17)),
    format("FLAT", "110111", (24, 18)),
    format("MUBUF", "111000", (24, 18)),
    format("MTBUF", "111010", (18, 15)),
    format("MIMG", "111100", (24, 18)).image(8, 63, 16, None),
    export("110001"),
];

const GFX9: &[Format] = &[format("VOP3P", "110100111", (22, 16))];

const SINCE_GFX10: &[Format] = &[
    format("VOP3", "110101", (25, 16)).with_literals(),
    format("VOP3P", "11001100", (23, 16)).with_literals(),
    format("DS", "110110", (25, 18)),
    export("111110"),
];

const GFX10: &[Format] = &[
    format("SMEM", "111101", (25, 18)),
    format("VINTRP", "110010", (17, 16)),
    format("FLAT", "110111", (24, 18)),
    format("MUBUF", "111000", (25, 18)),
    format("MTBUF", "111010", (18, 16)),
    format("MIMG", "111100", (24, 18)).image(8, 63, 16, Some((3, 62))),
];

const SINCE_GFX11: &[Format] = &[
    format("VOPD", "110010", (25, 17)).with_literals(),
    format("VINTERP", "11001101", (20, 16)),
    format("LDSDIR", "11001110", (21, 20)),
];

const GFX11: &[Format] = &[
    format("SMEM", "111101", (25, 18)),
    format("FLAT", "110111", (24, 16)),
    format("MUBUF", "111000", (25, 18)),
    format("MTBUF", "111010", (18, 15)),
    format("MIMG", "111100", (25, 18)).image(8, 17, 53, Some((2, 16))),
];

const GFX12: &[Format] = &[
    format("SMEM", "111101", (18, 13)),
    format("VFLAT", "11101100", (21, 14)),
    format("VSCRATCH", "11101101", (21, 14)),
    format("VGLOBAL", "11101110", (21, 14)),
    format("VBUFFER", "110001", (21, 14)),
    format("VIMAGE", "110100", (21, 14)).image(22, 5, 55, Some((0, 6))),
    format("VSAMPLE", "111001", (21, 14)).image(22, 5, 3, Some((0, 6))),
];

/// VOPD3's opcodes are where LLVM's encoder puts them.
const GFX12_5: &[Format] = &[format("VOPD3", "11001111", (23, 12))];

/// What a generation has unless its entry says otherwise.
const PLAIN: Layout = Layout {
    name: "",
    processors: &[],
    null: None,
    prefers_whole: false,
    waitcnt_is_idle: false,
    formats: &[],
};

/// A new generation is one more entry here.
pub const LAYOUTS: &[Layout] = &[
    Layout { name: "gfx6", processors: &["gfx6", "gfx7"], formats: &[EVERYWHERE, GFX6], ..PLAIN },
    Layout { name: "gfx8", processors: &["gfx8"], formats: &[EVERYWHERE, GFX8], ..PLAIN },
    Layout { name: "gfx9", processors: &["gfx9"], formats: &[EVERYWHERE, GFX8, GFX9], ..PLAIN },
    Layout {
        name: "gfx10",
        processors: &["gfx10"],
        null: Some(125),
        formats: &[EVERYWHERE, SINCE_GFX10, GFX10],
        ..PLAIN
    },
    Layout {
        name: "gfx11",
        processors: &["gfx11"],
        null: Some(124),
        formats: &[EVERYWHERE, SINCE_GFX10, SINCE_GFX11, GFX11],
        ..PLAIN
    },
    Layout {
        name: "gfx12",
        processors: &["gfx12"],
        prefers_whole: true,
        waitcnt_is_idle: true,
        formats: &[EVERYWHERE, SINCE_GFX10, SINCE_GFX11, GFX12, GFX12_5],
        ..PLAIN
    },
];
